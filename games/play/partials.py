"""What a page is sent as a game goes on: changed piles and the status, all out of band."""

from django.utils import timezone
from django.utils.safestring import SafeString

from games.play.board import Board
from games.play.markup import piles_html
from games.play.models import Game
from games.play.narration import narrate
from games.rules import Position
from games.rules.automatic import finishing_moves
from games.rules.history import WORDS, parse_entry
from games.site.fragments import fragment
from games.solver.stuck import is_stuck


def status_html(
    game: Game, position: Position | None = None, *, say: str = "", swap: bool = True
) -> SafeString:
    """The counters. With `position`, also the marks that concern the cards."""
    played_ms, runs_for_ms = game.clock(timezone.now())
    context = {"game": game, "ms": played_ms, "runs_for": runs_for_ms, "say": say, "swap": swap}
    if position is not None:
        context["last"] = "" if game.entry in WORDS else game.entry
        context["can_finish"] = not game.over and bool(finishing_moves(position))
        context["stuck"] = not game.over and is_stuck(position)
    return fragment("play/status.html", context)


def move_html(game: Game, before: Position, position: Position) -> SafeString:
    """The piles that the last entry changed, and no others."""
    earlier, board = Board.of(before), Board.of(position)
    say = narrate(parse_entry(game.entry), earlier, board)
    piles = piles_html(board.variant, board.changed_since(earlier), swap=True)
    return piles + status_html(game, position, say=say)


def snapshot_html(game: Game) -> SafeString:
    position = game.step.position
    board = Board.of(position)
    return piles_html(board.variant, board.piles, swap=True) + status_html(game, position)
