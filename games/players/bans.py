"""A banned player plays alone."""

from games.players.changes import note_change
from games.players.data_policy import steps
from games.players.models import Player
from games.transactions import writing


def set_banned(player: Player, *, banned: bool) -> None:
    """Lifting a ban does not restore results, which may be unfair."""
    with writing():
        Player.objects.filter(pk=player.pk).update(banned=banned)
        note_change(player)
        for ban in steps("ban") if banned else ():
            ban(player)
