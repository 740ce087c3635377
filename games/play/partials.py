"""What a page is sent as a game goes on: changed piles and the status, all out of band."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from django.utils import timezone
from django.utils.html import json_script
from django.utils.safestring import SafeString
from django.utils.translation import get_language, npgettext

from games.play.board import Board
from games.play.markup import piles_html
from games.play.models import Game
from games.play.narration import narrate
from games.play.result import Measure
from games.rules import Position
from games.rules.automatic import finishing_moves
from games.rules.history import WORDS, parse_entry
from games.site.fragments import Stencil
from games.site.templatetags.yukon import clock
from games.solver.stuck import is_stuck
from games.words import gettext, grouped


class Status(NamedTuple):
    version: int
    state: str
    score: int
    vegas: int
    moves: int
    ms: int
    counted: int
    runs_for: int
    can: str
    last: str
    stuck: bool
    assisted: bool
    progress: int | None
    """Only where it shows in place of the score."""

    @classmethod
    def of(cls, game: Game, position: Position | None) -> "Status":
        """The counters. With `position`, also the marks that concern the cards."""
        ms, runs_for = game.clock(timezone.now())
        in_play = None if game.over or game.ms_to_wait else position
        can = {
            "undo": game.undo_to is not None,
            "redo": game.redo_to is not None,
            "finish": in_play and finishing_moves(in_play),
        }
        return cls(
            game.version,
            game.state,
            game.score,
            game.vegas_score,
            game.move_count,
            ms,
            game.played_ms,
            runs_for,
            can=" ".join(word for word in can if can[word]),
            last=game.entry if position and game.entry not in WORDS else "",
            stuck=bool(in_play and is_stuck(in_play)),
            assisted=game.assisted,
            progress=game.progress if game.mode.competes and not game.by_home else None,
        )

    def html(self, say: str = "", swap: bool = True) -> SafeString:
        if say and self.stuck:
            say += " " + gettext("There is no way forward from here.")
        stencil = _status(
            get_language(),
            swap=swap,
            is_stuck=self.stuck,
            is_assisted=self.assisted,
            has_last=bool(self.last),
            has_progress=self.progress is not None,
            speaks=bool(say),
        )
        return stencil.fill(
            **self._asdict(),
            share="" if self.progress is None else Measure.PROGRESS.text(self.progress),
            say=say,
            signed=grouped(self.vegas),
            time=clock(self.ms),
            moves_word=npgettext("after a number", "move", "moves", self.moves),
        )


@cache
def _status(language: str, **shape: bool) -> Stencil:
    """It goes with every move, and rendering it would be among the move's larger costs."""
    gaps = *Status._fields, "say", "share", "signed", "time", "moves_word"
    return Stencil("play/status.html", shape, *gaps)


class Change(NamedTuple):
    """All that a frame is made from, in no language, and with no hidden card."""

    status: Status
    entry: str = ""
    boards: tuple[Board, ...] = ()
    """Before the entry and after it. The clock changes none."""

    @classmethod
    def of_move(cls, game: Game, before: Position, position: Position) -> "Change":
        return cls(Status.of(game, position), game.entry, (Board.of(before), Board.of(position)))

    @classmethod
    def of_plain(cls, plain: Sequence[Any]) -> "Change":
        status, entry, *boards = plain
        return cls(Status(*status), entry, tuple(map(Board.of_plain, boards)))

    @property
    def plain(self) -> tuple[object, ...]:
        return self.status, self.entry, *(board.plain for board in self.boards)

    def html(self) -> SafeString:
        """The piles that changed, and no others."""
        if not self.boards:
            return self.status.html()
        earlier, board = self.boards
        piles = piles_html(board.variant, board.changed_since(earlier), swap=True)
        return piles + self.status.html(narrate(parse_entry(self.entry), earlier, board))


def status_html(game: Game, position: Position | None = None, *, swap: bool = True) -> SafeString:
    return Status.of(game, position).html(swap=swap)


def move_html(game: Game, before: Position, position: Position) -> SafeString:
    return Change.of_move(game, before, position).html()


def snapshot_html(game: Game) -> SafeString:
    """For its player."""
    return board_html(game) + history_html(game) if game.mode.branches else board_html(game)


def history_html(game: Game) -> SafeString:
    """With it a packed game's table can undo with no server, and tell its branches apart."""
    moves = list(game.history.order_by("number").values("entry", "command_id")) if game.pk else []
    told = {"entries": [m["entry"] for m in moves], "ids": [m["command_id"] for m in moves]}
    return json_script(told, "packed-history")


def board_html(game: Game) -> SafeString:
    position = game.step.position
    board = Board.of(position)
    return piles_html(board.variant, board.piles, swap=True) + status_html(game, position)
