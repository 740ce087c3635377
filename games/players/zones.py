"""Time zones, by the names that browsers give them."""

from datetime import UTC, date, datetime, time, timedelta, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from django.utils import timezone

COOKIE = "yukon_zone"
"""Set by `static/js/site/zone.js`."""

_names = cache(available_timezones)


def zone_named(name: str) -> ZoneInfo | None:
    return ZoneInfo(name) if name in _names() else None


def zone_or_utc(name: str) -> ZoneInfo:
    return zone_named(name) or ZoneInfo("UTC")


def today_in(zone: tzinfo) -> date:
    return timezone.localdate(timezone=zone)


def end_of(day: date, zone: tzinfo) -> datetime:
    """In UTC, where adding an hour is an hour, whatever summer time does."""
    return datetime.combine(day + timedelta(days=1), time(), zone).astimezone(UTC)
