"""Changing who may watch a player, so that open sockets learn of it."""

from functools import partial

from django.db import transaction
from django.db.models import F
from django.dispatch import Signal

from games.players.models import Player

audience_changed = Signal()
"""Sent with `player`, after the commit."""


def revise_audience(*players: Player) -> None:
    """Call it inside `writing()`, whenever someone may have won or lost the right to watch."""
    rows = Player.objects.filter(pk__in=[player.pk for player in players])
    rows.update(audience_revision=F("audience_revision") + 1)
    for player in players:
        transaction.on_commit(partial(audience_changed.send, Player, player=player))
