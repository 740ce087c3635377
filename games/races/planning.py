"""A race's hour: setting it, the notice shortly before, and its calendar file."""

from collections.abc import Callable, Iterable
from datetime import datetime, timedelta

from django.db.models import QuerySet
from django.utils import timezone

from games.notices.models import Notice
from games.notices.sending import put_away, store_notices
from games.races.models import PAUSE, Race
from games.words import gettext

SOON, MOVED = "races/soon", "races/moved"
WARNING = timedelta(minutes=10)
FURTHEST = timedelta(days=366)

guest_lists: list[Callable[[Race], Iterable[int]]] = []
"""Each gives those who are told of a race's hour though they have no seat in it."""


def set_hour(race: Race, hour: datetime | None, *, by: int | None) -> None:
    """Inside `changing`, before it has begun. The others who have a seat are told."""
    if hour == race.hour:
        return
    lasts = max(filter(None, (hour, race.hour, timezone.now()))) - timezone.now() + WARNING
    race.hour, race.reminded, address = hour, False, race.get_absolute_url()
    put_away(Notice.objects.filter(kind__in=(SOON, MOVED), about=address))
    details = {"variant": race.rules.name, "planned": hour is not None}
    store_notices(_people(race) - {by}, MOVED, sender=None, about=address, lasts=lasts, **details)


def _people(race: Race) -> set[int]:
    return set(race.people.values_list("player", flat=True))


def reminds_at(race: Race) -> datetime | None:
    return race.hour - WARNING if race.hour and not (race.reminded or race.begun) else None


def remind_if_due(race: Race) -> None:
    """Inside `changing`."""
    now, due = timezone.now(), reminds_at(race)
    if race.hour and due and due <= now < race.hour:
        race.reminded = True
        put_away(Notice.objects.filter(kind=MOVED, about=race.get_absolute_url()))
        people = _people(race)
        guests = {pk for guests_of in guest_lists for pk in guests_of(race)}
        guests -= {*people, *race.bars.values_list("player", flat=True)}
        for told, seated in ((people, True), (guests, False)):
            store_notices(
                told,
                SOON,
                sender=None,
                about=race.get_absolute_url(),
                lasts=race.hour - now,
                variant=race.rules.name,
                seated=seated,
                urgent=True,
            )


def reminders(race: Race) -> QuerySet[Notice]:
    return Notice.objects.filter(kind=SOON, about=race.get_absolute_url())


def calendar_file(race: Race, hour: datetime, site: str) -> bytes:
    """In UTC, which every calendar shows in its own time. It names nobody."""
    # Loaded only by a site on which someone asks for one.
    from icalendar import Alarm, Calendar, Event

    link, event, alarm, calendar = site + race.get_absolute_url(), Event(), Alarm(), Calendar()
    lasts = race.length * (timedelta(minutes=race.minutes) + PAUSE) - PAUSE
    for name, value in {"action": "DISPLAY", "description": str(race), "trigger": -WARNING}.items():
        alarm.add(name, value)
    for name, value in {
        "uid": f"{race.public_id}@yukon",
        # A calendar takes the file with the higher number for the newer one.
        "sequence": race.revision,
        "dtstamp": timezone.now(),
        "dtstart": hour,
        "dtend": hour + lasts,
        "summary": str(race),
        "description": gettext("To play, open {link}", link=link),
        "url": link,
    }.items():
        event.add(name, value)
    event.add_component(alarm)
    calendar.add("version", "2.0")
    calendar.add("prodid", "-//Yukon//Game night//EN")
    calendar.add_component(event)
    return bytes(calendar.to_ical())
