"""Carrying out a player's command: the only code that adds to a game's history."""

from collections.abc import Sequence
from datetime import datetime
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.utils import timezone

from games import rules
from games.play import access, move_sql
from games.play.branching import branch_for, builds_on
from games.play.finding import find_game
from games.play.finishing import finish
from games.play.models import IDLE_LIMIT, MILLISECOND, Game
from games.play.publishing import refresh_watchers
from games.play.starting import game_taken_up, store
from games.players.visitors import Visitor, token_hash
from games.rules.automatic import finishing_moves, with_safe_moves
from games.rules.history import Entry, Step, format_entry, parse_entry
from games.rules.packing import pack
from games.transactions import writing
from games.words import gettext


class Reception(Enum):
    APPLIED = auto()
    REPEATED = auto()
    STALE = auto()
    REFUSED = auto()


class Outcome(NamedTuple):
    reception: Reception
    game: Game
    before: rules.Position
    after: rules.Position | None = None
    reason: str = ""


class Origin(NamedTuple):
    """What a browser's outbox says of a command that may have waited for days."""

    player: str = ""
    """The id of the player who gave it, if they were one by then."""
    browser: str = ""
    """The browser to which the game was offered."""
    after: str | None = None
    """The command before it, or "" if it builds on the server's word."""


_UNSAID = Origin()


def submit(
    *,
    visitor: Visitor,
    public_id: str,
    command_id: str,
    version: int,
    text: str,
    ms: int | None = None,
    origin: Origin = _UNSAID,
) -> Outcome:
    """Check owner, repetition, version and rules, then append. Only APPLIED changes anything.

    `ms` is what the page's clock read when the command was given.
    """
    with writing():
        asked, is_new = _own_game(visitor, public_id, command_id, origin)
        game, is_next = asked, builds_on(asked, version, origin.after)
        if not is_next and origin.after is not None and asked.pk and asked.mode.branches:
            game = branch_for(visitor, asked, command_id, version, origin.after)
            is_new, is_next = False, builds_on(game, version, origin.after)
        step = game.step
        # A twin of this command may have held the lock, and then the version has moved on.
        in_doubt = game.pk and not (is_new and is_next)
        if in_doubt and game.history.filter(command_id=command_id).exists():
            return Outcome(Reception.REPEATED, game, step.position)
        if not is_next:
            reason = gettext("This game has moved on in another window. Here is how it stands now.")
            return Outcome(Reception.STALE, game, step.position, reason=reason)
        try:
            _check_open(game, text)
            safe_moves = visitor.preferences.safe_moves and game.mode.sends_safe_cards_home
            entry = _entry(text, step.position, safe_moves)
            after = _then(game, step, entry)
        except rules.RulesError as error:
            # A branch that was made for it is not wanted.
            transaction.set_rollback(True)
            return Outcome(Reception.REFUSED, asked, step.position, reason=str(error))
        store(game, visitor)
        _append(game, command_id, entry, after, ms)
        if game.set_aside:
            game_taken_up.send(Game, game=game)
            # Whoever watches the game that was in hand may want to follow.
            transaction.on_commit(partial(refresh_watchers, game.player, games=3))
    return Outcome(Reception.APPLIED, game, step.position, after.position)


def set_clock(
    *, visitor: Visitor, public_id: str, version: int, running: bool, ms: int | None = None
) -> Game:
    """Stop or restart a casual game's clock. That is no entry, and a late request is ignored."""
    with writing():
        game, _ = _own_game(visitor, public_id)
        if 0 < version == game.version and not game.timed and not game.over:
            _wind_clock(game, timezone.now(), ms, running=running)
            game.save(update_fields=["played_ms", "running_since"])
    return game


def play_script(game: Game, script: Sequence[tuple[int, str]]) -> None:
    """Bring a computer's locked game up to these entries, each with its time on the clock."""
    for ms, text in script[game.version :]:
        entry = parse_entry(text)
        after = game.step.then(entry, partial(_earlier_step, game))
        game.played_ms, game.running_since = ms, None
        _append(game, f"script-{after.number}", entry, after, None)
    if game.running_since:
        game.running_since = game.created_at + game.played_ms * MILLISECOND


def _own_game(
    visitor: Visitor, public_id: str, command_id: str = "", origin: Origin = _UNSAID
) -> tuple[Game, bool]:
    """Locked, and whether the command is known to be new to it.

    All but a first command, and a stranger's, take the short way.
    """
    if found := move_sql.lock_own_game(public_id, token_hash(visitor.token), command_id):
        game, had_command = found
        visitor.player = game.player
        return game, not had_command
    if origin.player and not (visitor.player and origin.player in visitor.player.all_ids):
        raise PermissionDenied(gettext("Their player is not signed in here."))
    game = find_game(visitor, public_id, lock=True, offered_to=origin.browser)
    access.require_owner(visitor, game)
    return game, False


def _check_open(game: Game, text: str) -> None:
    if game.state == "expired":
        raise rules.IllegalMove(gettext("Time is up for this game. Its best progress stands."))
    if game.over:
        raise rules.IllegalMove(gettext("The game is over."))
    if game.ms_to_wait:
        raise rules.IllegalMove(gettext("Wait for the start."))
    if game.version >= settings.MAX_HISTORY and text.strip().lower() != "resign":
        raise rules.IllegalMove(
            gettext(
                "A game can have {most} entries. Give up, and the score stands.",
                most=settings.MAX_HISTORY,
            )
        )
    if game.pk and (refusal := game.mode.move_refusal()):
        raise rules.IllegalMove(refusal)


def _entry(text: str, position: rules.Position, safe_moves: bool) -> Entry:
    if text.strip().lower() == "finish":
        if moves := finishing_moves(position):
            return moves
        raise rules.IllegalMove(
            gettext("The game cannot be finished just by sending cards home yet.")
        )
    entry = parse_entry(text)
    if isinstance(entry, str):
        return entry
    if len(entry) > 1:
        # A refused second move would tell what the first turns over, without costing a move.
        raise rules.IllegalMove(gettext("Play one move at a time."))
    return with_safe_moves(position, entry[0]) if safe_moves else entry


def _then(game: Game, step: Step, entry: Entry) -> Step:
    limit = game.mode.undo_limit
    if limit and entry == "undo" and step.undo_to is None:
        raise rules.IllegalMove(str(limit))
    after = step.then(entry, partial(_earlier_step, game))
    if limit and after.position.face_down < step.position.face_down:
        return after._replace(undo_to=None)
    return after


def _earlier_step(game: Game, number: int) -> Step:
    if number == 0:
        return Step(game.start_position)
    return game.history.get(number=number).as_step(game.deal.variant, number)


def _wind_clock(game: Game, now: datetime, page_ms: int | None, *, running: bool) -> None:
    """A casual clock takes the page's word: only that knows of time away, and of play offline."""
    # The part of a millisecond that is not stored stays on the clock, so that none is lost.
    uncounted = (now - (game.running_since or now)) % MILLISECOND
    if page_ms is None or game.timed:
        game.played_ms, _ = game.clock(now)
    else:
        game.played_ms += min(max(0, page_ms - game.played_ms), IDLE_LIMIT // MILLISECOND)
    game.running_since = now - uncounted if running else None


def _append(game: Game, command_id: str, entry: Entry, step: Step, ms: int | None) -> None:
    now = timezone.now()
    _wind_clock(game, now, ms, running=not step.over)
    game.touched_at = now
    game.version, game.move_count = step.number, step.moves
    game.position, game.entry = pack(step.position), format_entry(entry)
    game.undo_to, game.redo_to = step.undo_to, step.redo_to
    game.note_best(step.position)
    move_sql.add_move(game, command_id)
    game.mode.moved()
    if step.over:
        finish(game, Game.Status.RESIGNED if step.resigned else Game.Status.WON)
    else:
        move_sql.save_game(game)
