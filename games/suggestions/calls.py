"""Asking for help: a notice for the friends who were chosen, and a link for anyone else."""

from collections.abc import Collection
from datetime import timedelta
from typing import NamedTuple

from django.http import Http404

from games import rates
from games.notices.models import Notice
from games.notices.sending import put_away, still_waiting, store_notices
from games.play import access
from games.play.finding import find_game
from games.play.models import Game
from games.players.friends import require_good_standing
from games.players.models import Player, new_code
from games.players.presence import online
from games.players.visitors import Visitor
from games.suggestions.answers import own_helping, welcome
from games.suggestions.changes import save_and_tell
from games.suggestions.models import CALL, Helper, Helping, calls_about
from games.transactions import writing
from games.words import gettext

LASTS = timedelta(minutes=30)
"""How long its notice waits. Its link works until the game ends."""
MOST_LISTED = 250


class Friend(NamedTuple):
    player: Player
    online: bool
    asked: bool
    """Whether a notice of this game's call is waiting for them."""


def friends_to_ask(visitor: Visitor, game: Game) -> list[Friend]:
    """Those who are online come first."""
    me = visitor.player
    if me is None or me.banned or me.audience == Player.Audience.NOBODY:
        return []
    friends = list(Player.objects.filter(pk__in=visitor.circle.friends, banned=False))
    asked = set(still_waiting(calls_about(game)).values_list("player", flat=True))
    here = set(online(visitor.circle.friends).values_list("pk", flat=True))
    listed = (Friend(each, each.pk in here, each.pk in asked) for each in friends)
    return sorted(listed, key=lambda each: (not each.online, each.player.name_key))[:MOST_LISTED]


def ask_for_help(*, visitor: Visitor, public_id: str, friends: Collection[str]) -> Game:
    """`friends` are public ids. Their notices commit with the call, or neither does."""
    with writing():
        player = visitor.become_player()
        require_good_standing(player)
        helping = own_helping(visitor, public_id)
        game = helping.game
        welcome(helping)
        helping.code = helping.code or new_code()
        save_and_tell(helping)
        chosen = (each for each in friends_to_ask(visitor, game) if not each.asked)
        if told := [each.player.pk for each in chosen if each.player.public_id in friends]:
            rates.spend("calls", player.pk)
            about = game.get_absolute_url()
            store_notices(told, CALL, sender=player, about=about, lasts=LASTS, urgent=True)
        withdraw_others(game)
    return game


def withdraw_others(game: Game) -> None:
    """Its player has turned to this game, so nobody is called to another of theirs."""
    theirs = Notice.objects.filter(kind=CALL, sender=game.player_id)
    put_away(theirs.exclude(about=game.get_absolute_url()))


def called_game(visitor: Visitor, code: str) -> Game:
    """The game that a link is for, if the visitor may watch it."""
    calls = Helping.objects.select_related("game__deal", "game__player")
    if (helping := calls.filter(code=code).first()) is None:
        raise Http404(gettext("This call for help is over."))
    access.require_cards(visitor, helping.game)
    return helping.game


def come_to_help(*, visitor: Visitor, code: str) -> Game:
    with writing():
        player = visitor.become_player()
        require_good_standing(player)
        find_game(visitor, called_game(visitor, code).public_id, lock=True)
        # The call may have ended while the lock was waited for.
        game = called_game(visitor, code)
        if game.player_id != player.pk:
            Helper.objects.update_or_create(game=game, player=player, defaults={"by_link": True})
    return game
