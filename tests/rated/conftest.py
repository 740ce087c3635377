import itertools

import pytest

from games.engines.pool import pool
from games.play.finding import numbered_deal
from games.rated import starting
from games.rated.scoring import score_due_games
from tests.golden import NUMBER
from tests.rated.performances import scoring, take_scores_as_given


@pytest.fixture(autouse=True)
def _golden_cards(monkeypatch):
    """Each rated game has the golden deal's cards, under a number of its own."""
    numbers = itertools.count(10**19)

    def golden(variant, _):
        deal = numbered_deal(variant, NUMBER)
        deal.number = str(next(numbers))
        return deal

    monkeypatch.setattr(starting, "numbered_deal", golden)


@pytest.fixture
def coach(monkeypatch):
    """A list of its next answers: scores, or errors to raise."""
    answers = []

    def answer(*_):
        if isinstance(found := answers.pop(0), Exception):
            raise found
        return scoring(found)

    monkeypatch.setattr(pool, "run_behind", answer)
    take_scores_as_given(monkeypatch)
    return answers


@pytest.fixture
def rate(coach):
    """`rate(ada, 0.5, 0.2)`: she plays a game for each, and the coach gives it that score."""

    def play(person, *scores):
        for score in scores:
            person.arrange_game("/rated")
            person.play("resign")
            coach.append(score)
            score_due_games()
        return person

    return play
