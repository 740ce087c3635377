"""Coaching a game on a real table, whose hidden cards nobody knows until they turn."""

from dataclasses import replace
from typing import NamedTuple

from games.coach.stretches import play_stretch, stand_in, turning
from games.coach.wording import describe
from games.play.board import Board
from games.play.replay import Frame, Replay
from games.rules import Card, Move, Visible
from games.rules.moves import DRAW
from games.rules.visible import VisibleColumn
from games.words import gettext


class Stretch(NamedTuple):
    """The coach's line, up to the card that it turns."""

    replay: Replay
    steps: dict[int, str]
    """The moves in words, by the frames that they lead to."""
    question: str
    outcomes: dict[Card, Visible]
    """The table that each answer would leave."""


def stretch_of(table: Visible, line: tuple[Move, ...]) -> Stretch:
    frames, steps = [Frame(0, Board.seen(table))], {}
    for number, move in enumerate(line, 1):
        words, table = describe(stand_in(table), move), play_stretch(table, [move])[1]
        frames.append(Frame(number, Board.seen(table), str(move), number))
        if move != DRAW:
            steps[number] = words
        elif line[number : number + 1] != (DRAW,) and table.waste:
            steps[number] = gettext("Draw until {card} is on top.", card=table.waste[-1].the)
    index = turning(table)
    if index is None:
        return Stretch(Replay(frames), steps, "", {})
    outcomes = {card: _turned(table, index, card) for card in table.unseen}
    question = gettext("Which card turned up in column {column}?", column=index + 1)
    return Stretch(Replay(frames), steps, question, outcomes)


def look_at_the_stock(table: Visible) -> Stretch:
    """The coach would draw to its end anyway, and naming its cards as they lie is quicker."""
    place, stock = table.stock.index(None), table.stock
    outcomes = {
        card: replace(table, stock=(*stock[:place], card, *stock[place + 1 :]))
        for card in table.unseen
    }
    question = gettext(
        "Which is card {place} of {size} from the top?", place=place + 1, size=len(stock)
    )
    return Stretch(Replay([Frame(0, Board.seen(table))]), {}, question, outcomes)


def _turned(table: Visible, index: int, card: Card) -> Visible:
    columns = list(table.columns)
    columns[index] = VisibleColumn(columns[index].down - 1, (card,))
    return replace(table, columns=tuple(columns))
