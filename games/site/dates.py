"""Dates in words. Each language's catalogue gives its own formats, in Django's notation."""

from datetime import date, datetime, tzinfo

from django.utils import dateformat

from games.words import gettext, pgettext


def day_and_month(day: date) -> str:
    return dateformat.format(day, pgettext("date format", "j F"))


def short_day(day: date) -> str:
    return dateformat.format(day, pgettext("date format", "j M"))


def with_weekday(day: date) -> str:
    return dateformat.format(day, pgettext("date format", "l j F"))


def with_year(day: date) -> str:
    return dateformat.format(day, pgettext("date format", "j F Y"))


def day_and_hour(moment: datetime, zone: tzinfo) -> str:
    return _at_its_hour(with_weekday(local := moment.astimezone(zone)), local)


def weekday_and_hour(moment: datetime, zone: tzinfo) -> str:
    return _at_its_hour(dateformat.format(local := moment.astimezone(zone), "D"), local)


def _at_its_hour(day: str, local: datetime) -> str:
    hour = dateformat.format(local, pgettext("date format", "g:i a"))
    return gettext("{day} at {hour}", day=day, hour=hour)


def month_and_year(day: date) -> str:
    return dateformat.format(day, pgettext("date format", "F Y"))


def weekday(day: str) -> str:
    """Of a date as a notice stores it."""
    return dateformat.format(date.fromisoformat(day), "l") if day else ""
