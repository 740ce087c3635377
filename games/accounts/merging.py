"""Making one player of two, when a guest's browser becomes someone else's."""

from games.players.data_policy import steps
from games.players.models import Player
from games.players.visitors import Visitor
from games.transactions import writing


def continue_as(*, visitor: Visitor, player: Player, merge: bool = True) -> None:
    """Make this browser `player`'s. With `merge`, what it played as a guest comes along."""
    with writing():
        guest = visitor.player
        if merge and guest and guest != player and guest.account_id is None:
            for step in steps("merge"):
                step(guest, player)
            guest.delete()
        visitor.switch_to(player)
