"""Finding a race, and changing it under its lock."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.exceptions import PermissionDenied
from django.http import Http404
from django.utils import timezone

from games.live.hub import hub
from games.players.changes import lock_players
from games.players.models import Player
from games.races.models import OPEN_RACES, Race, Racer
from games.transactions import writing
from games.words import gettext


class TooLate(Exception):
    """The race moved on after its page was loaded. The message is for the player."""


def find_race(public_id: str, *, lock: bool = False) -> Race:
    races = Race.objects.filter(public_id=public_id)
    race = (races.select_for_update() if lock else races).first()
    if race is None:
        raise Http404(
            gettext("There is no race at this address. Check that the whole link was copied.")
        )
    return race


@contextmanager
def changing(public_id: str, *players: Player | None) -> Iterator[Race]:
    """With these players locked first. The chore then looks at what the change has made due."""
    with writing():
        lock_players(*players)
        race = find_race(public_id, lock=True)
        was_open, race.due_at = not race.begun, timezone.now()
        yield race
        race.revision += 1
        race.save()
        hub.publish(race.topic)
        if was_open:
            hub.nudge(OPEN_RACES)


def seat_of(player: Player | None, race: Race) -> Racer:
    racer = race.seated.filter(player=player).first() if player else None
    if racer is None:
        raise PermissionDenied(gettext("You are not in this race."))
    return racer
