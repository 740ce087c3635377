"""Coaching a game on a real table, whose face-down cards nobody knows until they turn."""

from dataclasses import replace
from typing import NamedTuple

from games.coach.reasons import describe
from games.coach.stretches import play_stretch, stand_in, turning
from games.play.board import Board
from games.play.replay import Frame, Replay
from games.rules import Card, Move, Visible
from games.rules.visible import VisibleColumn


class Stretch(NamedTuple):
    """The coach's line, up to the card that it turns."""

    replay: Replay
    steps: list[str]
    """Each move in words."""
    column: int | None
    """Where a card then turns over, counted from 1."""
    outcomes: dict[Card, Visible]
    """The table that each card which could turn up would leave."""


def stretch_of(table: Visible, line: tuple[Move, ...]) -> Stretch:
    frames, steps = [Frame(0, Board.seen(table))], []
    for number, move in enumerate(line, 1):
        steps.append(describe(stand_in(table), move))
        table = play_stretch(table, [move])[1]
        frames.append(Frame(number, Board.seen(table), str(move), number))
    index = turning(table)
    if index is None:
        return Stretch(Replay(frames), steps, None, {})
    outcomes = {card: _turned(table, index, card) for card in table.unseen}
    return Stretch(Replay(frames), steps, index + 1, outcomes)


def _turned(table: Visible, index: int, card: Card) -> Visible:
    columns = list(table.columns)
    columns[index] = VisibleColumn(columns[index].down - 1, (card,))
    return replace(table, columns=tuple(columns))
