""" "Race now": two who are waiting meet, through the database and so across processes."""

from datetime import timedelta

from django.db.models import Count
from django.utils import timezone

from games.players.visitors import Visitor
from games.races.changes import changing
from games.races.models import Race
from games.races.seating import create_race, free_seat, sit_down
from games.transactions import lock_until_commit, writing

PATIENCE = timedelta(seconds=8)
"""A waiting page asks again every two seconds. One that has stopped is paired with nobody."""
ALONE = timedelta(seconds=10)
"""How long someone waits before the computer is offered."""


def race_now(*, visitor: Visitor, waiting_in: str | None = None) -> Race | None:
    """The race to be in. A page that is `waiting_in` one gets None if that is over with."""
    with writing():
        player = visitor.become_player()
        lock_until_commit("pairing")
        waiting = Race.objects.filter(waiting_until__isnull=False).annotate(size=Count("racers"))
        waiting = waiting.filter(size=1).order_by("pk")
        mine: Race | None = waiting.filter(pk__in=player.racers.values("race")).first()
        if waiting_in and not (mine and mine.public_id == waiting_in):
            return None
        others = waiting.filter(waiting_until__gt=timezone.now())
        for race in others.exclude(racers__player__in=[player.pk, *visitor.circle.shunned]):
            if paired := _pair(visitor, race):
                if mine:
                    _give_up(mine)
                return paired
        if mine is None:
            mine = sit_down(visitor=visitor, race=create_race(visitor=visitor), ready=True)
        still = Race.objects.filter(pk=mine.pk, deal=None)
        still.update(waiting_until=timezone.now() + PATIENCE)
    return mine


def seconds_until_offer(race: Race) -> float:
    return max(0, (race.created_at + ALONE - timezone.now()).total_seconds())


def _pair(visitor: Visitor, race: Race) -> Race | None:
    with changing(race.public_id) as race:
        # Its racer may just have left, or taken the computer.
        if race.waiting_until is None:
            return None
        race.waiting_until = None
    return sit_down(visitor=visitor, race=race, ready=True)


def _give_up(race: Race) -> None:
    with changing(race.public_id) as race:
        if race.waiting_until and (seat := race.racers.first()):
            free_seat(race, seat)
