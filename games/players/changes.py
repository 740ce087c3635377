"""Telling every open page that a player has changed: their name, friends, audience or devices."""

from functools import partial

from django.db import transaction
from django.db.models import F
from django.dispatch import Signal

from games.live.hub import hub
from games.players.models import Player

player_changed = Signal()
"""Sent with `player`, after the commit, for the features that show players to others."""


def note_change(*players: Player) -> None:
    """Call it inside `writing()`. Their own sockets and their spectators' are checked again."""
    rows = Player.objects.filter(pk__in=[player.pk for player in lock_players(*players)])
    rows.update(audience_revision=F("audience_revision") + 1)
    for player in players:
        # A copy, because deleting a player clears their key.
        transaction.on_commit(partial(_announce, Player(pk=player.pk)))


def _announce(player: Player) -> None:
    hub.reopen(str(player.pk))
    player_changed.send(Player, player=player)


def lock_players(*players: Player | None) -> list[Player]:
    """Inside `writing()`: those that still exist, as stored now, held until the commit.

    Locks are taken in one order, so that none deadlock: players, clubs, games, races, tallies.
    """
    rows = Player.objects.filter(pk__in=[player.pk for player in players if player])
    return list(rows.select_for_update(no_key=True).order_by("pk"))
