"""A game's history: entries that only ever get appended, undo and redo among them."""

from collections.abc import Callable
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from games.rules.errors import IllegalMove, NotationError, quoted
from games.rules.moves import Move
from games.rules.position import Position
from games.words import gettext, gettext_noop

Word: TypeAlias = Literal["undo", "redo", "resign"]
Entry: TypeAlias = Word | tuple[Move, ...]
"""A word, or a move followed by the automatic moves that it set off."""

WORDS: dict[str, Word] = {"undo": "undo", "redo": "redo", "resign": "resign"}
_NOTHING_TO = {
    "undo": gettext_noop("There is nothing to undo."),
    "redo": gettext_noop("There is nothing to redo."),
}
# There are only 520 moves, and a long record repeats them.
_move = lru_cache(4096)(Move.parse)


def parse_entry(text: str) -> Entry:
    if text[:1] == "+" and text[1:].isdecimal():
        problem = gettext(
            "{text} does not say which cards went home; write those moves out, or copy the list "
            "from the replay",
            text=quoted(text),
        )
        raise NotationError(problem)
    return WORDS.get(text.strip().lower()) or tuple(_move(it or text) for it in text.split("+"))


def format_entry(entry: Entry) -> str:
    return entry if isinstance(entry, str) else "+".join(map(str, entry))


class Step(NamedTuple):
    """A game after `number` entries.

    `undo_to` and `redo_to` are the numbers of earlier steps, so that any entry needs at most
    one look back however long the history is.
    """

    position: Position
    number: int = 0
    moves: int = 0
    undo_to: int | None = None
    redo_to: int | None = None
    resigned: bool = False

    @property
    def over(self) -> bool:
        return self.resigned or self.position.won

    def then(self, entry: Entry, look_back: Callable[[int], "Step"]) -> "Step":
        """The step after `entry`. `look_back` gives an earlier step by its number."""
        if self.over:
            raise IllegalMove(gettext("The game is over."))
        number = self.number + 1
        if entry == "resign":
            return Step(self.position, number, self.moves, resigned=True)
        if isinstance(entry, str):
            target = self.undo_to if entry == "undo" else self.redo_to
            if target is None:
                raise IllegalMove(gettext(_NOTHING_TO[entry]))
            earlier = look_back(target)
            redo_to = self.number if entry == "undo" else earlier.redo_to
            return Step(earlier.position, number, self.moves + 1, earlier.undo_to, redo_to)
        position = self.position
        for move in entry:
            position = position.play(move)
        return Step(position, number, self.moves + len(entry), undo_to=self.number)
