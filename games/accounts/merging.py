"""Making one player of two, when a guest's browser becomes someone else's."""

from django.http import Http404

from games.play.finding import lock_contests
from games.players.changes import lock_players
from games.players.data_policy import steps
from games.players.models import Player
from games.players.visitors import Visitor
from games.transactions import writing


def continue_as(*, visitor: Visitor, player: Player, merge: bool = True) -> list[str]:
    """Make this browser `player`'s. With `merge`, what it played as a guest comes along.

    Returns what that has changed for `player`, in sentences.
    """
    changes = []
    with writing():
        stored = {each.pk: each for each in lock_players(visitor.player, player)}
        if (into := stored.pop(player.pk, None)) is None:
            raise Http404("That player has just been deleted.")
        for guest in stored.values():
            if merge and guest.account_id is None:
                lock_contests(guest)
                lock_contests(into)
                changes = _changes(guest, into)
                for step in steps("merge"):
                    step(guest, into)
                guest.delete()
        visitor.switch_to(into)
    return changes


def warnings(visitor: Visitor, into: Player | None) -> list[str]:
    """What `continue_as` would change. Before a password is given, `into` is not known."""
    guest = visitor.player
    if guest is None or guest == into:
        return []
    if guest.account_id:
        return [
            f"This device will be signed out of the account {guest.name}, which stays as it is."
        ]
    return _changes(guest, into)


def _changes(guest: Player, into: Player | None) -> list[str]:
    return list(filter(None, (step(guest, into) for step in steps("merge_warning"))))
