"""The first lesson: four moves of a real deal that show how Yukon differs from Klondike."""

from typing import NamedTuple

from games.play.finding import numbered_deal
from games.play.models import Game
from games.rules import Move, deal
from games.rules.packing import pack
from games.words import gettext_noop

DEAL = 743


class Task(NamedTuple):
    move: Move
    title: str
    text: str


TASKS = (
    Task(
        Move.parse("9S-2"),
        gettext_noop("Move any card"),
        gettext_noop(
            "Any face-up card can move, and takes along all that lies on it. "
            "Drag the 9 of spades onto the red 10."
        ),
    ),
    Task(
        Move.parse("AS-F"),
        gettext_noop("Send cards home"),
        gettext_noop(
            "Each suit goes home from Ace to King, one uncovered card at a time. "
            "Tap the Ace of spades."
        ),
    ),
    Task(
        Move.parse("2D-7"),
        gettext_noop("Make a space"),
        gettext_noop(
            "There is no stock: every card is already on the table. Move the 2 of diamonds onto "
            "the black 3 to empty the first column."
        ),
    ),
    Task(
        Move.parse("KD-1"),
        gettext_noop("Fill it with a King"),
        gettext_noop(
            "Only a King enters an empty column, and he brings his load. Move the King of diamonds "
            "there and see what he was hiding."
        ),
    ),
)


def game_after(count: int) -> Game:
    """The lesson after `count` tasks, as a game that is never stored."""
    position = deal("yukon", DEAL)
    for task in TASKS[:count]:
        position = position.play(task.move)
    return Game(
        deal=numbered_deal("yukon", DEAL),
        position=pack(position),
        version=count,
        move_count=count,
        score=position.home,
        entry=str(TASKS[count - 1].move) if count else "",
    )
