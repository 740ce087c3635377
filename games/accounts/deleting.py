"""Deleting a player, with all that is theirs."""

import time

from games.play.finding import lock_contests
from games.players.changes import lock_players
from games.players.data_policy import REST_SECONDS, steps
from games.players.models import Player
from games.transactions import writing


def delete_player(player: Player) -> None:
    """The player goes last, so one who is cut off halfway can ask again."""
    while not _delete_some(player):
        time.sleep(REST_SECONDS)


def _delete_some(player: Player) -> bool:
    """True when nothing is left."""
    with writing():
        for stored in lock_players(player):
            lock_contests(stored)
            if any(step(stored) for step in steps("delete")):
                return False
            stored.delete()
    return True
