"""Every claim in a hint's reason is checked against the position and the line that follows."""

import re
from itertools import accumulate

import pytest

from games.coach import explain
from games.coach.players import Player
from games.coach.reasons import describe, reason
from games.rules import Move, Position, Visible, deal
from games.rules.automatic import is_safe
from games.rules.cards import DECK, KING
from games.rules.moves import DRAW
from games.rules.variants import VARIANTS
from games.solver import solve
from tests.fuzzing import FACTOR
from tests.golden import GOLDEN
from tests.variants import FAMILY

NAMED = {card.name: card for card in DECK}
CARD = re.compile(r"\w+ of (?:clubs|diamonds|hearts|spades)")


def hidden(position):
    return set(Visible.of(position).unseen)


def lands(card, base, positions, line):
    """Whether one of the line's later moves puts `card` on `base`."""
    return any(
        move.card == card and move.to.isdigit() and at.columns[int(move.to) - 1].up[-1:] == (base,)
        for at, move in zip(positions[1:], line[1:], strict=False)
    )


def claims(positions, line):
    """For each wording, what it says of the cards that it names."""
    (before, after, *_), (card, to) = positions, line[0]
    freed = set(after.uncovered()) - set(before.uncovered())
    emptied = [n for n in range(7) if before.columns[n].up and not after.columns[n].up]
    could_land = {
        (m.card, before.columns[int(m.to) - 1].up[-1:])
        for m in before.legal_moves()
        if m.to.isdigit()
    }
    refills = [m.card.rank for m in line[1:] if emptied and m.to == str(emptied[0] + 1)]
    moved_again = card in [move.card for move in line[1:]]
    taken = next((move for move in line if move != DRAW), DRAW)
    return {
        "It turns over a face-down card.": lambda: hidden(after) < hidden(before),
        "It empties a column for a King.": lambda: refills[:1] == [KING],
        "It clears a column.": lambda: emptied,
        "It frees the _ to go home.": lambda a: a in freed and Move(a, "F") in line,
        "It uncovers the _, where the _ can land.": lambda a, b: (
            a in freed and lands(b, a, positions, line)
        ),
        "It uncovers the _.": lambda a: a in freed,
        "The _ needs it as a landing place.": lambda a: (
            lands(a, card, positions, line) and (a, (card,)) not in could_land
        ),
        "The _, now under it, can then land on the _.": lambda a, b: (
            lands(a, b, positions, line)
            and any({a, card, b} <= set(column.up) for column in before.columns)
        ),
        "It is in the way for now.": lambda: to == "F" and moved_again,
        "The win does not need it any more.": lambda: to == "F" and not moved_again,
        "No other card needs it any more.": lambda: to == "F" and is_safe(before, card),
        "Other cards can then be built on it.": lambda: (
            card in after.uncovered() and (card in before.waste or card not in before.uncovered())
        ),
        "It frees the cell.": lambda: card in before.cells and card not in after.cells,
        "It lets the card under it come back too.": lambda: any(
            move.card == card._replace(rank=card.rank - 1) and move.to != "F" for move in line[1:]
        ),
        "A card that you have not seen yet is needed.": lambda: taken.card in hidden(before),
        "It makes way for the next card of its suit.": lambda: to == "F",
        "With it gone, other cards come to the top of the waste.": lambda: card in before.waste,
        "It is needed to build on.": lambda: (
            (after.home < before.home or card in before.waste)
            and any(lands(other, card, positions, line) for other in before.variant.landers(card))
        ),
    }


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_reason_is_true_and_names_no_face_down_card(variant):
    said = set()
    for number in {9, *GOLDEN["verdicts"][variant]["winnable"], *range(100, 99 + FACTOR)}:
        line = solve(deal(variant, number), 30).moves
        positions = list(accumulate(line, Position.play, initial=deal(variant, number)))
        for index in range(len(line)):
            words = reason(positions[index], line[index:])
            named, wording = [NAMED[name] for name in CARD.findall(words)], CARD.sub("_", words)
            assert hidden(positions[index]).isdisjoint(named)
            if promise := re.fullmatch(r"(?:In all, )?(\w+) draws? reach.*?\. (.*)", words):
                draws = int(promise[1].replace("One", "1"))
                assert named[0] == line[index + draws].card
                assert set(line[index : index + draws]) == {DRAW}
                then = describe(positions[index + draws], line[index + draws])
                assert promise[2] == then
                continue
            assert claims(positions[index:], line[index:])[wording](*named), (number, index, words)
            said.add(wording)
    assert len(said) >= 5


@pytest.mark.parametrize("variant", FAMILY)
def test_a_fair_hint_says_the_move_a_true_reason_and_where_the_line_turns_a_card(variant):
    for number in range(1, 1 + 4 * FACTOR):
        position = deal(variant, number)
        player = Player(position.variant, 4, number)
        while hidden(position) and (line := player.stretch(Visible.of(position))):
            positions = list(accumulate(line, Position.play, initial=position))
            (column,) = [
                n for n in range(7) if positions[-1].columns[n].down != position.columns[n].down
            ]
            for index, move in enumerate(line):
                words = explain(Visible.of(positions[index]), line[index:])
                what, why, *goal = re.split(r"(?<=\.) ", words)
                named, wording = [NAMED[name] for name in CARD.findall(why)], CARD.sub("_", why)
                assert what == describe(positions[index], move)
                assert hidden(position).isdisjoint(named)
                assert "win" not in why
                assert claims(positions[index:], line[index:])[wording](*named), (number, words)
                left = {1: "one more move"}.get(n := len(line) - index - 1, f"{n} more moves")
                assert goal == [f"After {left}, a card turns over in column {column + 1}."][:n]
            position = positions[-1]
