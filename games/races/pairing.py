""" "Race now": two who are waiting meet, through the database and so across processes."""

from datetime import timedelta

from django.db.models import Count
from django.utils import timezone

from games.players.models import Player
from games.players.visitors import Visitor
from games.races.changes import changing
from games.races.models import Race, unfinished
from games.races.seating import create_race, free_seat, sit_down
from games.transactions import lock_until_commit, writing

PATIENCE = timedelta(seconds=3)
"""A waiting page asks again every second, and says when it goes. One that stops is not paired."""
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
        if not waiting_in and (racing := _still_racing(player)):
            return racing
        others = waiting.filter(waiting_until__gt=timezone.now())
        for race in others.exclude(racers__player__in=[player.pk, *visitor.circle.shunned]):
            if paired := _pair(visitor, race):
                if mine:
                    _give_up(mine)
                return paired
        if mine is None:
            mine = create_race(visitor=visitor)
        still = Race.objects.filter(pk=mine.pk, begun=0)
        still.update(waiting_until=timezone.now() + PATIENCE)
    return mine


def step_away(*, visitor: Visitor, public_id: str) -> None:
    """The page is out of sight, so its racer is not paired until it asks again."""
    mine = Race.objects.filter(public_id=public_id, host=visitor.circle.me or 0)
    with writing():
        mine.filter(waiting_until__isnull=False).update(waiting_until=timezone.now())


def seconds_until_offer(race: Race) -> float:
    return max(0, (race.created_at + ALONE - timezone.now()).total_seconds())


def _pair(visitor: Visitor, race: Race) -> Race | None:
    with changing(race.public_id) as race:
        # Its racer may just have left, or taken the computer.
        if race.waiting_until is None:
            return None
        race.waiting_until, race.host = None, None
        race.paired, race.called_at = True, timezone.now()
    return sit_down(visitor=visitor, race=race)


def _still_racing(player: Player) -> Race | None:
    """The race that they were paired in, from another tab, and have yet to finish."""
    races = unfinished().filter(paired=True, racers__player=player, racers__gone="")
    for race in races.order_by("-pk"):
        runs = race.round.all_runs() if race.round else []
        done = any(run.done for run in runs if run.racer.player_id == player.pk)
        if not done and (race.begun or (race.called_at and race.is_due(race.called_at))):
            return race
    return None


def _give_up(race: Race) -> None:
    with changing(race.public_id) as race:
        if race.waiting_until and (seat := race.racers.first()):
            free_seat(race, seat)
