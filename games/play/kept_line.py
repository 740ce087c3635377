"""The line of play that a game kept."""

from typing import NamedTuple

from games.rules import Move, Position, Record


class KeptLine(NamedTuple):
    """A game without the moves that were undone."""

    numbers: list[int]
    """The history number of each entry that stands."""
    positions: list[Position]
    """The start, and the position after each of those entries."""
    counts: list[int]
    """The count of moves at the start and after every entry, undone or not."""
    moves: list[tuple[int, Move]]
    """Each move that stands, automatic ones too, after the history number of its entry."""


def kept_line(record: Record) -> KeptLine:
    kept: list[int] = []
    undone: list[int] = []
    for number, entry in enumerate(record.entries, 1):
        if entry == "undo":
            undone.append(kept.pop())
        elif entry == "redo":
            kept.append(undone.pop())
        elif entry != "resign":
            kept.append(number)
            undone.clear()
    steps = record.steps()
    positions = [steps[number].position for number in (0, *kept)]
    entries = ((number, record.entries[number - 1]) for number in kept)
    moves = [(n, move) for n, entry in entries if not isinstance(entry, str) for move in entry]
    return KeptLine(kept, positions, [step.moves for step in steps], moves)
