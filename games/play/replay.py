"""A finished game, or a solver's line, laid out for stepping through in the browser."""

from typing import Any, NamedTuple

from django.utils.safestring import SafeString

from games.play.board import Board
from games.play.markup import cards_html
from games.play.models import Game
from games.play.narration import narrate
from games.rules import Record
from games.rules.history import format_entry, parse_entry
from games.words import gettext

STRETCH = 400
"""How many entries a page holds. Nearly every game is shorter, and a longer one costs no more."""


class Frame(NamedTuple):
    number: int
    """Its place in the history, which is what `?move=` names."""
    board: Board
    entry: str = ""
    moves: int = 0
    """The game's count of moves, which is what players are shown."""
    ms: int = 0


class Replay(NamedTuple):
    frames: list[Frame]
    """A stretch of the history, or all of it."""

    @classmethod
    def of_game(cls, game: Game, around: int) -> "Replay":
        numbers = _stretch(around, game.version)
        frames = [Frame(0, Board.of(game.start_position))] if 0 in numbers else []
        history = game.history.filter(number__range=(numbers[0], numbers[-1]))
        for move in history.order_by("number"):
            board = Board.of(move.as_step(game.deal.variant, move.number).position)
            frames.append(Frame(move.number, board, move.entry, move.move_count, move.played_ms))
        return cls(frames)

    @classmethod
    def of_record(cls, record: Record, around: int) -> "Replay":
        steps, entries = record.steps(), ["", *map(format_entry, record.entries)]
        numbers = _stretch(around, len(steps) - 1)
        return cls(
            [Frame(n, Board.of(steps[n].position), entries[n], steps[n].moves) for n in numbers]
        )

    @property
    def first(self) -> int:
        return self.frames[0].number

    def cards_html(self) -> SafeString:
        """Each card that is face up at some point, and no other."""
        seen = {card for frame in self.frames for pile in frame.board.piles for card in pile.cards}
        variant = self.frames[0].board.variant
        return cards_html(variant, sorted(seen))

    def script(self) -> list[dict[str, Any]]:
        """For each frame, its counters and the piles that differ from the frame before."""
        script = []
        before = None
        for number, board, entry, moves, ms in self.frames:
            changed = board.changed_since(before) if before else board.piles
            script.append(
                {
                    "piles": {p.name: [p.down, *map(str, p.cards)] for p in changed},
                    "entry": entry,
                    "say": narrate(parse_entry(entry), before, board)
                    if before
                    else _at(number, moves),
                    "moves": moves,
                    "ms": ms,
                }
            )
            before = board
        return script


def _at(number: int, moves: int) -> str:
    return gettext("Move {number}.", number=moves) if number else gettext("The start.")


def _stretch(around: int, last: int) -> range:
    first = max(0, min(around - STRETCH // 2, last - STRETCH))
    return range(first, min(first + STRETCH, last) + 1)
