"""Deleting a player, with all that is theirs."""

from games.players.data_policy import steps
from games.players.models import Player
from games.transactions import writing


def delete_player(player: Player) -> None:
    with writing():
        for step in steps("delete"):
            step(player)
        player.delete()
