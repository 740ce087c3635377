"""Reading a race for its pages and feeds. A crowd that asks together shares one reading."""

import time

from django.db.models import Sum

from games.races.models import A_FEW, Race, Run
from games.races.scoresheet import Scoresheet

# What no version counts, such as the host's being away, is at most so old.
_KEPT_SECONDS = 3

_latest: dict[str, tuple[object, float, Scoresheet]] = {}


def version_of(race: Race) -> int:
    runs = Run.objects.filter(round__race=race, round__number=race.begun)
    entries: int = runs.aggregate(all=Sum("game__version", default=0))["all"]
    return race.revision + entries


def read(race: Race) -> tuple[int, Scoresheet]:
    """Its version, and a sheet that is at least as new."""
    version, now = version_of(race), time.monotonic()
    for public_id, (_, until, _) in list(_latest.items()):
        if until < now:
            _latest.pop(public_id, None)
    stamp = race.revision, version, race.state
    if (kept := _latest.get(race.public_id)) and kept[0] == stamp:
        return version, kept[2]
    sheet = Scoresheet(race)
    if len(sheet.racers) > A_FEW:
        _latest[race.public_id] = stamp, now + _KEPT_SECONDS, sheet
    return version, sheet
