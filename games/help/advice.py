"""Help during a game, from the coach or the solver. An answer marks the game as assisted."""

from collections.abc import Callable
from typing import NamedTuple

from django.core.exceptions import PermissionDenied

from games import coach
from games.coach.reasons import hint
from games.coach.results import Line
from games.coach.wording import in_words
from games.engines.jobs import find_turning_point
from games.engines.pool import pool
from games.help.lines import plan_from, way_back
from games.help.models import HintLine
from games.play import access
from games.play.kept_line import kept_line
from games.play.models import Game
from games.play.records import record_of
from games.play.starting import mark_assisted, open_game
from games.players.visitors import Visitor
from games.rules import Move, Position, Visible
from games.rules.moves import format_moves
from games.rules.packing import pack
from games.solver import solve
from games.supply.shelves import is_proved
from games.transactions import writing
from games.words import gettext, ngettext

HINT_SECONDS = 2.0
OUTLOOK_SECONDS = 4.0


class Advice(NamedTuple):
    text: str
    move: Move | None = None
    go_back: int = 0
    """How many undos lead to a position that can be won."""
    offers_outlook: bool = False


def fair_hint(*, visitor: Visitor, game: Game) -> Advice:
    """From the face-up cards alone. Like all here, it raises `Unavailable` when the pool is."""
    _check(visitor, game)
    table = Visible.of(game.step.position)
    found = _next_move(visitor, game, lambda: pool.run(coach.advise, table).moves, peeks=False)
    return found or Advice(
        gettext("The coach sees no way forward that turns a card or wins."), offers_outlook=True
    )


def win_chance(*, visitor: Visitor, game: Game) -> float:
    """Looking at a deal stores nothing, so it is help only once the game has a move."""
    _check(visitor, game)
    chance = pool.run(coach.advise, Visible.of(game.step.position), is_proved(game)).chance
    if game.version:
        _count_as_help(visitor, game)
    return chance


def peeking_hint(*, visitor: Visitor, game: Game) -> Advice:
    """A move of a win that the solver found by seeing the face-down cards."""
    _check(visitor, game)
    position = game.step.position
    found = _next_move(
        visitor, game, lambda: pool.search(solve, position, HINT_SECONDS).moves, peeks=True
    )
    # Lost and unknown get one answer: telling them apart is help, and this is not counted.
    return found or Advice(
        gettext("No hint: the solver found no win from here."), offers_outlook=True
    )


def outlook(*, visitor: Visitor, game: Game) -> Advice:
    """Whether the game can still be won, and if not, how far back it could."""
    _check(visitor, game)
    stored, position = _stored_line(game, peeks=True), game.step.position
    if stored and (plan_from(stored, position, False) or way_back(stored, position, False)):
        return Advice(gettext("Yes, this game can still be won."))
    positions = kept_line(record_of(game)).positions
    winnable, lost, win = pool.search(find_turning_point, positions, OUTLOOK_SECONDS)
    now = len(positions) - 1
    if winnable is not None or lost is not None:
        _remember(visitor, game, positions[winnable or 0], win, peeks=True)
    if winnable == now:
        return Advice(gettext("Yes, this game can still be won."))
    if lost == 0:
        return Advice(
            gettext("No. It could not be won even from the start, so play for the best score.")
        )
    answer = (
        gettext("The solver could not tell in time.")
        if lost is None
        else gettext("No, not from here.")
    )
    if winnable is None:
        return Advice(answer)
    back = now - winnable
    if lost == winnable + 1:
        when = ngettext(
            "It was last winnable {count} move ago.",
            "It was last winnable {count} moves ago.",
            back,
        )
    else:
        when = ngettext(
            "It was certainly winnable {count} move ago.",
            "It was certainly winnable {count} moves ago.",
            back,
        )
    return Advice(f"{answer} {when}", go_back=back)


def _check(visitor: Visitor, game: Game) -> None:
    access.require_owner(visitor, game)
    if refusal := gettext("The game is over.") if game.over else game.mode.help_refusal():
        raise PermissionDenied(refusal)


def _next_move(
    visitor: Visitor, game: Game, search: Callable[[], Line], *, peeks: bool
) -> Advice | None:
    """From the stored line for as long as the player keeps to it, and otherwise from a new one."""
    position, stored = game.step.position, _stored_line(game, peeks=peeks)
    safe_moves = visitor.preferences.safe_moves and game.mode.sends_safe_cards_home
    plan = plan_from(stored, position, safe_moves) if stored else []
    if not plan and (line := (stored and way_back(stored, position, safe_moves)) or search()):
        stored = _remember(visitor, game, position, line, peeks=peeks)
        plan = plan_from(stored, position, safe_moves)
    return Advice(in_words(hint(plan)), plan[0].move) if plan else None


def _stored_line(game: Game, *, peeks: bool) -> HintLine | None:
    return HintLine.objects.filter(game=game, peeks=peeks).first() if game.pk else None


def _count_as_help(visitor: Visitor, game: Game) -> Game:
    if game.pk and game.assisted:
        return game
    with writing():
        stored = open_game(visitor=visitor, public_id=game.public_id)
        mark_assisted(stored)
    game.assisted = True
    return stored


def _remember(
    visitor: Visitor, game: Game, start: Position, line: Line, *, peeks: bool
) -> HintLine:
    fields = {"start": pack(start), "moves": format_moves(line)}
    with writing():
        game = _count_as_help(visitor, game)
        return HintLine.objects.update_or_create(game=game, peeks=peeks, defaults=fields)[0]
