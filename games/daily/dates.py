"""When a date's deal is open. Each player gets the deal of their own date."""

from datetime import date, datetime, timedelta, timezone, tzinfo

from games.players.zones import end_of, today_in

_FIRST, _LAST = timezone(timedelta(hours=14)), timezone(timedelta(hours=-12))
# Someone who starts at 23:59 still gets an hour.
_GRACE = timedelta(hours=1)


def newest_day() -> date:
    """The latest that has begun anywhere."""
    return today_in(_FIRST)


def last_move_at(day: date, zone: tzinfo) -> datetime:
    return end_of(day, zone) + _GRACE


def unsealed_at(day: date) -> datetime:
    """When nobody anywhere can make a ranked move on it."""
    return last_move_at(day, _LAST)
