"""A few people use every feature together, and every rule holds after each step."""

import secrets
from importlib import import_module
from pkgutil import iter_modules

import pytest
from hypothesis import Phase, settings
from hypothesis.stateful import run_state_machine_as_test

from games import coach
from games.engines.pool import pool
from games.puzzles import choosing
from games.rated import scoring
from tests.fuzzing import FACTOR, fuzzing
from tests.rated.performances import take_scores_as_given
from tests.simulation import features
from tests.simulation.deals import win_of
from tests.simulation.features.ratings import score_without_the_coach
from tests.simulation.town import Town
from tests.supply import add_puzzle

pytestmark = pytest.mark.django_db(transaction=True)


def _feature(name):
    module = import_module(f"{features.__name__}.{name}")
    classes = (each for each in vars(module).values() if isinstance(each, type))
    return next(c for c in classes if issubclass(c, Town) and c.__module__ == module.__name__)


_FEATURES = [_feature(module.name) for module in iter_modules(features.__path__)]
People = type("People", tuple(sorted(_FEATURES, key=lambda each: -len(each.__mro__))), {})


@pytest.fixture(autouse=True)
def _a_computer_that_needs_no_pool(monkeypatch):
    """The Expert wins and the others soon give up, at the same pace in every run."""
    monkeypatch.setattr(coach, "play_out", lambda start, level, _: win_of(start)[: 4**level])
    monkeypatch.setattr(choosing, "_find", lambda level, day=None, **_: add_puzzle(level, day))
    monkeypatch.setattr(pool, "run", lambda job, *arguments: job(*arguments))
    monkeypatch.setattr(pool, "run_behind", pool.run)
    monkeypatch.setattr(scoring, "performance_by_coach", score_without_the_coach)
    take_scores_as_given(monkeypatch)
    monkeypatch.setattr(secrets, "randbits", lambda _: 1)


def test_every_rule_holds_whatever_people_do(clock, push_service, monkeypatch):
    monkeypatch.setattr(People, "push_service", push_service)
    towns, actions = [], People.with_role("action")

    def town():
        towns.append(People(clock))
        return towns[-1]

    steps = len(actions) + (8 if FACTOR == 1 else 50)
    # Shrinking would play hundreds of towns again. The story that a failure prints is short.
    run_state_machine_as_test(
        town, settings=settings(fuzzing(1), stateful_step_count=steps, phases=[Phase.generate])
    )
    done = {name for each in towns for name in each.done}
    assert done == {each.__name__ for each in (*actions, *People.with_role("step"))}
