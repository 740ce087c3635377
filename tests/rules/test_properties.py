import random

import pytest

from games import words
from games.rules import Card, IllegalMove, Move, Record, read_record
from games.rules.automatic import finishing_moves, is_safe
from games.rules.cards import DECK, SUITS
from games.rules.history import Step
from games.rules.moves import DRAW
from games.rules.packing import pack, unpack
from tests.rules.games import random_positions, with_hidden_cards_shuffled

SEEDS = range(24)
EVERY_MOVE = [Move(card, to) for card in DECK for to in (*"1234567F", "C1", "C2")] + [DRAW]


@pytest.fixture(autouse=True)
def _plain_english(monkeypatch):
    """Every refusal is worded here, and Django would look up the language for each."""
    monkeypatch.setattr(words, "_language", words.Language())


def outcome(position, move):
    try:
        position.play(move)
    except IllegalMove as error:
        return str(error)
    return "legal"


@pytest.mark.parametrize("seed", SEEDS)
def test_there_are_always_52_cards_and_every_uncovered_one_is_face_up(seed):
    for position in random_positions(seed):
        home = [Card(r, s) for s in SUITS for r in range(1, position.home_rank(s) + 1)]
        out = [card for down, up in position.columns for card in down + up]
        out += position.stock + position.waste
        assert sorted([*home, *out, *filter(None, position.cells)]) == sorted(DECK)
        assert all(up for down, up in position.columns if down)


@pytest.mark.parametrize("seed", SEEDS)
def test_play_accepts_exactly_the_legal_moves(seed):
    for position in list(random_positions(seed))[::15]:
        accepted = [move for move in EVERY_MOVE if outcome(position, move) == "legal"]
        assert sorted(accepted) == sorted(position.legal_moves())


@pytest.mark.parametrize("seed", SEEDS)
def test_notation_round_trips(seed):
    for position in list(random_positions(seed))[::5]:
        assert read_record(str(Record(position))) == Record(position)
        assert unpack(position.variant.key, pack(position)) == position


def test_every_move_round_trips():
    assert [Move.parse(str(move)) for move in EVERY_MOVE] == EVERY_MOVE


@pytest.mark.parametrize("seed", SEEDS)
def test_undo_and_redo_behave_as_two_stacks(seed):
    chance = random.Random(seed)
    steps, entries = [Step(next(random_positions(seed)))], []
    past, now, future = [], steps[0].position, []
    for _ in range(150):
        choices = [(move,) for move in now.legal_moves()[:3]]
        entry = chance.choice(choices + ["undo"] * 2 * bool(past) + ["redo"] * 2 * bool(future))
        if entry == "undo":
            future, now = [*future, now], past.pop()
        elif entry == "redo":
            past, now = [*past, now], future.pop()
        else:
            past, now, future = [*past, now], now.play(entry[0]), []
        steps.append(steps[-1].then(entry, steps.__getitem__))
        entries.append(entry)
        assert steps[-1].position == now
        assert (steps[-1].undo_to is None, steps[-1].redo_to is None) == (not past, not future)
    assert steps[-1].moves == 150
    record = Record(steps[0].position, None, (*entries, *["undo"] * len(past)))
    assert read_record(str(record)) == record
    assert record.replay() == steps[0].position


@pytest.mark.parametrize("seed", SEEDS)
def test_no_refusal_or_automatic_move_depends_on_a_face_down_card(seed):
    for position in list(random_positions(seed))[::20]:
        twin = with_hidden_cards_shuffled(position, seed)
        assert all(outcome(position, move) == outcome(twin, move) for move in EVERY_MOVE)
        assert all(is_safe(position, card) == is_safe(twin, card) for card in position.uncovered())
        assert finishing_moves(position) == finishing_moves(twin)
