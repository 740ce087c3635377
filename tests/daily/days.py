"""Dailies whose moves the tests know, and local times."""

from datetime import date, datetime
from zoneinfo import ZoneInfo

from games.daily.dates import unsealed_at
from games.daily.models import Daily
from games.play.finding import numbered_deal
from tests.golden import LINE, NUMBER


def golden_days(*days):
    """Of March 2030. Each has the golden deal's cards, under a number of its own."""
    for day in (date(2030, 3, each) for each in days):
        deal = numbered_deal("yukon", NUMBER)
        deal.number, deal.sealed_until = str(day.toordinal()), unsealed_at(day)
        deal.save()
        Daily.objects.create(day=day, variant="yukon", deal=deal)


def local(zone, day, hour, minute=0):
    return datetime(2030, 3, day, hour, minute, tzinfo=ZoneInfo(zone)).timestamp()


def opening(count):
    """After 1, 3, 5, 6, 9 and 11 of these moves, progress is 1, 3, 5, 6, 7 and 8."""
    return " ".join(LINE.split()[:count])
