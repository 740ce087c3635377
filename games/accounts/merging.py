"""Making one player of two, when a guest's browser becomes someone else's."""

import time

from django.http import Http404

from games.play.finding import lock_contests
from games.players.changes import lock_players
from games.players.data_policy import REST_SECONDS, steps
from games.players.models import Player
from games.players.visitors import Visitor
from games.transactions import writing
from games.words import gettext


def continue_as(*, visitor: Visitor, player: Player, merge: bool = True) -> list[str]:
    """Make this browser `player`'s. With `merge`, what it played as a guest comes along.

    Returns what that has changed for `player`, in sentences.
    """
    guest = visitor.player
    merges = merge and guest and guest != player and guest.account_id is None
    changes = _changes(guest, player) if guest and merges else []
    # The browser changes hands last, so one that is cut off halfway can ask again.
    while not _continue_some(visitor, player, merge):
        time.sleep(REST_SECONDS)
    return changes


def _continue_some(visitor: Visitor, player: Player, merge: bool) -> bool:
    """True when nothing is left."""
    with writing():
        # Read afresh: another request may have made this browser a guest since this one began.
        stored = {each.pk: each for each in lock_players(visitor.stored_player(), player)}
        if (into := stored.pop(player.pk, None)) is None:
            raise Http404(gettext("That player has just been deleted."))
        for guest in stored.values():
            if merge and guest.account_id is None:
                lock_contests(guest)
                lock_contests(into)
                if any(step(guest, into) for step in steps("merge")):
                    return False
                guest.delete()
        visitor.switch_to(into)
    return True


def warnings(visitor: Visitor, into: Player | None) -> list[str]:
    """What `continue_as` would change. Before a password is given, `into` is not known."""
    guest = visitor.player
    if guest is None or guest == into:
        return []
    if guest.account_id:
        return [
            gettext(
                "This device will be signed out of the account {name}, which stays as it is.",
                name=guest.name,
            )
        ]
    return _changes(guest, into)


def _changes(guest: Player, into: Player | None) -> list[str]:
    return list(filter(None, (step(guest, into) for step in steps("merge_warning"))))
