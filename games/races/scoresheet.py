"""A race as it stands, read once for any number of viewers."""

from collections import Counter, defaultdict
from collections.abc import Collection
from datetime import datetime
from functools import cached_property
from typing import NamedTuple

from django.db.models import F, Q
from django.utils import timezone

from games.play.result import order_of, ranks_of
from games.races.ending import only_computers_play
from games.races.hosting import vacant_from
from games.races.models import Race, Racer, Run
from games.races.places import Order, is_settled, points
from games.supply.shelves import grade_of
from games.words import gettext

# All that a race's pages ask. The rest would take most of the time to read a hundred.
_OF_A_PLAYER = (
    "public_id",
    "name",
    "name_key",
    "audience",
    "banned",
    "computer_level",
    "preferences",
)


class Placing(NamedTuple):
    """In the latest round."""

    rank: int
    racer: Racer
    run: Run


class Total(NamedTuple):
    """In the table, which counts the rounds that are over."""

    rank: int
    racer: Racer
    points: int
    gained: int
    """In the latest round, once that is over."""


class Scoresheet:
    def __init__(self, race: Race) -> None:
        self.race, self.round, self.state = race, race.round, race.state

    @cached_property
    def racers(self) -> list[Racer]:
        """In the order in which they came, and those who have gone too."""
        fields = (f"player__{name}" for name in _OF_A_PLAYER)
        return list(self.race.racers.select_related("player").only("race", "gone", *fields))

    @cached_property
    def seated(self) -> list[Racer]:
        return [racer for racer in self.racers if not racer.gone]

    @cached_property
    def runs(self) -> list[Run]:
        """Each with its racer, and with its game's `address`."""
        if self.round is None:
            return []
        runs: list[Run] = list(self.round.runs.annotate(address=F("game__public_id")))
        racers = {racer.pk: racer for racer in self.racers}
        for run in runs:
            # Unless they came a moment ago.
            run.racer = racers.get(run.racer_id) or run.racer
        return runs

    @cached_property
    def racer_of(self) -> dict[int | None, Racer]:
        """By player."""
        return {racer.player_id: racer for racer in self.racers if racer.player_id}

    @cached_property
    def placing_of(self) -> dict[int | None, Placing]:
        """By player."""
        return {each.racer.player_id: each for each in self.placings if each.racer.player_id}

    @cached_property
    def placings(self) -> list[Placing]:
        ranks = ranks_of(run.result.order for run in self.runs)
        found = (Placing(ranks[run.result.order], run.racer, run) for run in self.runs)
        return sorted(found, key=lambda each: (each.rank, not each.run.played))

    @cached_property
    def winners(self) -> list[Placing]:
        """Of the latest round, once that is certain. Several are a dead heat."""
        first = [each for each in self.placings if each.rank == 1]
        return [each for each in first if each.run.result.reached and is_settled(each.run)]

    @cached_property
    def table(self) -> list[Total]:
        """Those who have played, or once none has, those who are seated."""
        totals, latest = self._points()
        counted = [each for each in self.racers if each.gone != Racer.Gone.REMOVED]
        counted = [each for each in counted if _key(each) in totals] or self.seated
        ranks = ranks_of(-totals[_key(racer)] for racer in counted)
        found = ((racer, totals[_key(racer)], latest[_key(racer)]) for racer in counted)
        lines = (Total(ranks[-total], racer, total, gained) for racer, total, gained in found)
        return sorted(lines, key=lambda each: each.rank)

    @property
    def champions(self) -> list[Total]:
        """Of a match that is over."""
        over = self.state == "over"
        return [each for each in self.table if over and each.rank == 1 and each.points]

    @cached_property
    def barred(self) -> set[int]:
        return set(self.race.bars.values_list("player", flat=True))

    @cached_property
    def only_computers_play(self) -> bool:
        return only_computers_play(self.runs)

    @cached_property
    def dealt_grade(self) -> str | None:
        return grade_of(self.round.deal) if self.race.grade and self.round else None

    @cached_property
    def rematch_gathers(self) -> bool:
        return self.race.rematch is not None and self.race.rematch.racers.exists()

    @cached_property
    def calls_at(self) -> datetime | None:
        return self.race.calls_at

    @cached_property
    def vacant_from(self) -> datetime | None:
        return vacant_from(self.race)

    @cached_property
    def changes_at(self) -> datetime | None:
        """When time alone next changes its state."""
        moments = (self.round.starts_at, self.round.ends_at) if self.round else ()
        now = timezone.now()
        return next((each for each in (*moments, self.calls_at) if each and each > now), None)

    @property
    def seconds_left(self) -> float | None:
        moment = self.changes_at
        return max(0, (moment - timezone.now()).total_seconds()) if moment else None

    def name_of(self, racer: Racer, shunned: Collection[int] = ()) -> str:
        """Racers who share a name are numbered."""
        if racer.player is None or racer.gone == Racer.Gone.REMOVED or racer.player.banned:
            return gettext("A player who has left")
        if racer.player_id in shunned:
            return gettext("A blocked player")
        name, twins = racer.player.shown_name, self._twins[racer.player.name_key]
        return f"{name} ({twins.index(racer.pk) + 1})" if racer.pk in twins and twins[1:] else name

    @cached_property
    def _twins(self) -> dict[str, list[int]]:
        twins = defaultdict(list)
        for racer in self.racers:
            if racer.player and racer.gone != Racer.Gone.REMOVED:
                twins[racer.player.name_key].append(racer.pk)
        return twins

    def _points(self) -> tuple[Counter[int], Counter[int]]:
        """By `_key`: in all, and in the latest round."""
        race = self.race
        races = Q(round__race=race)
        if race.series_id:
            races |= Q(round__race=race.series_id)
            races |= Q(round__race__series=race.series_id, round__race__pk__lt=race.pk)
        runs = Run.objects.filter(races, played=True, round__deal__sealed_until__lte=timezone.now())
        rounds = defaultdict[int, dict[int, Order]](dict)
        for pk, seat, player, reached, ms in runs.values_list(
            "round", "racer", "racer__player", "reached", "ms"
        ):
            rounds[pk][player or -seat] = order_of(reached, 0, ms)
        totals, latest = Counter[int](), Counter[int]()
        for pk, orders in rounds.items():
            worth = points(orders.values())
            gained = Counter({key: worth[order] for key, order in orders.items()})
            totals += gained
            if self.round and pk == self.round.pk:
                latest = gained
        return totals, latest


def _key(racer: Racer) -> int:
    """A player's points follow them from a race to its rematch."""
    return racer.player_id or -racer.pk
