"""Whatever is posted as a move, the answer is clear, and a refusal changes nothing."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.play.models import Game, Move
from games.players.models import Player
from tests.audit import replay_every_game
from tests.fuzzing import fuzzing
from tests.golden import WINS
from tests.people import Person

PILES = [*"012345678", "F", "C1", "C2", "C3", "FS", ""]
ranks = st.sampled_from([*"A23456789TJQK1", "10"])
plausible = st.builds("{}{}-{}".format, ranks, st.sampled_from("CDHSx♠"), st.sampled_from(PILES))
moves = st.one_of(
    # A number picks one of the legal moves, so that games get somewhere.
    st.integers(0, 50),
    st.sampled_from(["undo", "redo", "finish", " UNDO\n", "resign", "\0", "+", "-", "A" * 5000]),
    plausible,
    st.lists(plausible, min_size=2, max_size=3).map("+".join),
    st.text(max_size=12),
)
odd_fields = st.dictionaries(
    st.sampled_from(["id", "version"]),
    st.one_of(st.sampled_from(["0", "1", "-1", "٣", "1e3", "9" * 30, "again"]), st.text()),
)
commands = st.tuples(moves, st.one_of(st.just({}), st.just({}), odd_fields))
bodies = st.tuples(
    st.binary(max_size=60).map(lambda tail: b"id=raw&version=0&move=" + tail),
    st.sampled_from(
        [
            "application/x-www-form-urlencoded",
            "application/x-www-form-urlencoded; charset=utf-16",
            "application/json",
            "multipart/form-data",
            "multipart/form-data; boundary=x",
        ]
    ),
)


@pytest.fixture(autouse=True)
def _no_rate_limits(db, settings):
    settings.RATES = {name: (0, *rest) for name, (_, *rest) in settings.RATES.items()}


def stored():
    return list(Game.objects.values()), list(Move.objects.values()), Player.objects.count()


def newcomer(variant):
    Player.objects.all().delete()
    person = Person()
    person.arrange_deal(f"/{variant}/{WINS[variant][0]}")
    return person


@fuzzing(20)
@given(st.sampled_from(list(WINS)), st.lists(commands, min_size=8, max_size=20))
def test_any_command_adds_one_entry_or_changes_nothing(variant, script):
    person = newcomer(variant)
    for move, fields in script:
        before, version = stored(), person.version
        if isinstance(move, int):
            legal = list(person.game.step.position.legal_moves()) if version else []
            move = str(legal[move % len(legal)]) if legal else WINS[variant][1].split()[0]
        status = person.send(move, **fields).status_code
        assert status in (200, 400, 409, 422)
        if status == 200 and person.version != version:
            assert Move.objects.count() == person.version == version + 1
        else:
            assert stored() == before
    replay_every_game()


@fuzzing(30)
@given(bodies)
def test_any_body_is_played_or_refused_without_a_trace(body):
    person = newcomer("yukon")
    headers = {"HX-Request": "true", "X-CSRFToken": person.cookies["csrftoken"]}
    status = person.client.generic(
        "POST", f"{person.address}/move", *body, headers=headers
    ).status_code
    assert status in (200, 400, 422)
    assert (stored() == ([], [], 0)) == (status != 200)
