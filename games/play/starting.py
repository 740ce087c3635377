"""Offering a game, and storing it."""

from datetime import datetime
from functools import partial

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.dispatch import Signal

from games import rates
from games.play import access, ids
from games.play.finding import find_game, game_in_hand, offered_game, unstored_game
from games.play.models import CASUAL, MILLISECOND, MODES, Deal, Game
from games.play.publishing import refresh_watchers
from games.players.models import Player
from games.players.visitors import Visitor
from games.rules import Position
from games.rules.packing import pack
from games.transactions import writing

game_taken_up = Signal()
"""Sent with `game`, in the transaction that stores a person's game or goes back to an older one."""


def offer_game(visitor: Visitor, variant: str, number: int, *, packed: bool = False) -> Game:
    """A fresh game that is stored only when its visitor first posts to it."""
    public_id = ids.offered_id(visitor.browser_id, variant, number, packed)
    return offered_game(public_id, variant, number, packed)


def store(game: Game, visitor: Visitor) -> None:
    """Create the rows behind an offered game. Call it inside `writing()`."""
    if game.pk is not None:
        return
    game.player = visitor.become_player()
    if game.deal.pk is None and game.deal.number:
        # Locked, so that it is not pruned before the commit.
        deals = Deal.objects.select_for_update(no_key=True)
        game.deal, _ = deals.get_or_create(
            variant=game.deal.variant, number=game.deal.number, defaults={"cards": game.deal.cards}
        )
    elif game.deal.pk is None:
        game.deal.save()
    if game.mode_key == CASUAL and game.deal.sealed_until:
        game.mode_key = next((k for k, mode in MODES.items() if mode.adopts(game.deal)), CASUAL)
    rates.spend("games", game.player.pk)
    if refusal := game.mode.move_refusal():
        raise PermissionDenied(refusal)
    game.assisted = game.assisted or game.mode.starts_assisted(game.player)
    game.save()
    game_taken_up.send(Game, game=game)
    # Whoever watches the game before this one may want to follow.
    transaction.on_commit(partial(refresh_watchers, game.player, games=3))


def open_game(*, visitor: Visitor, public_id: str) -> Game:
    """Store an offered game before its first move, so that friends can come and watch."""
    with writing():
        game = find_game(visitor, public_id, lock=True)
        access.require_owner(visitor, game)
        in_hand = game_in_hand(visitor.player) if visitor.player and not game.pk else None
        if in_hand and in_hand.version:
            # Until it has a move, it does not take the place of a game under way.
            game.touched_at = in_hand.touched_at - MILLISECOND
        store(game, visitor)
    return game


def start_game(
    *,
    visitor: Visitor,
    deal: Deal,
    mode: str = CASUAL,
    start: Position | None = None,
    assisted: bool = False,
    timed_from: datetime | None = None,
    ends_by: datetime | None = None,
) -> Game:
    """Store a new game. With `timed_from`, its clock has run since then and cannot be paused."""
    game = unstored_game(ids.random_id(), deal)
    game.mode_key, game.assisted, game.ends_by = mode, assisted, ends_by
    if start:
        game.start = game.position = pack(start)
    game.note_best(game.start_position)
    if timed_from:
        game.timed, game.running_since, game.by_home = True, timed_from, deal.by_home
    game.due_at = game.deadline
    with writing():
        store(game, visitor)
    return game


def start_computer_game(computer: Player, deal: Deal, mode: str, timed_from: datetime) -> Game:
    """Its moves come from its mode's `play_on`."""
    game = unstored_game(ids.random_id(), deal)
    game.player, game.mode_key, game.timed = computer, mode, True
    game.created_at = game.running_since = game.due_at = timed_from
    game.save()
    return game


def mark_assisted(game: Game) -> None:
    with writing():
        Game.objects.filter(pk=game.pk).update(assisted=True)


def mark_hindsight(game: Game) -> None:
    game.hindsight = True
    with writing():
        Game.objects.filter(pk=game.pk).update(hindsight=True)
