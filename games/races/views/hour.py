"""A race's hour: reading it from a form, changing it, and adding it to a calendar."""

from datetime import UTC, datetime

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_safe

from games.players.visitors import visitor_of
from games.races import hosting
from games.races.changes import find_race
from games.races.planning import FURTHEST, calendar_file
from games.races.views.race import telling_why_not
from games.site.address import site_address
from games.site.replies import repeatable
from games.words import gettext

_MOST_SHOWN = 40


class BadHour(ValueError):
    """The message is for the host."""


def posted_hour(request: HttpRequest) -> datetime | None:
    """In ISO 8601, by the visitor's own clock unless it has an offset. Raises `BadHour`."""
    if not (typed := request.POST.get("hour", "").strip()):
        return None
    try:
        hour = datetime.fromisoformat(typed) if ":" in typed else None
    except ValueError:
        hour = None
    if hour is None:
        raise BadHour(gettext("Give both a day and a time."))
    hour = hour.replace(tzinfo=hour.tzinfo or visitor_of(request).zone)
    if not timezone.now() < hour <= timezone.now() + FURTHEST:
        raise BadHour(gettext("Choose a time that is still to come, within a year."))
    if hour.utcoffset() != hour.replace(fold=1).utcoffset():
        raise BadHour(gettext("The clocks change at that time. Choose another."))
    return hour.astimezone(UTC)


def hour_field(request: HttpRequest, problem: BadHour | None = None) -> dict[str, object]:
    """For a form that shows the field, with whatever was sent in it."""
    typed = request.POST.get("hour", "")[:_MOST_SHOWN]
    return {"hour": typed, "hour_problem": problem, "zone": visitor_of(request).zone}


@repeatable
@require_http_methods(["GET", "HEAD", "POST"])
def change(request: HttpRequest, public_id: str) -> HttpResponse:
    race, visitor = find_race(public_id), visitor_of(request)
    hosting.require_host(visitor, race)
    if request.method != "POST":
        local = f"{race.hour.astimezone(visitor.zone):%Y-%m-%dT%H:%M}" if race.hour else ""
        context = hour_field(request) | {"race": race, "hour": local}
        return redirect(race) if race.begun else render(request, "races/plan.html", context)
    try:
        with telling_why_not(request):
            hosting.plan(visitor=visitor, public_id=public_id, hour=posted_hour(request))
    except BadHour as problem:
        context = hour_field(request, problem) | {"race": race}
        return render(request, "races/plan.html", context, status=422)
    return redirect(race)


@require_safe
def calendar(request: HttpRequest, public_id: str) -> HttpResponse:
    race = find_race(public_id)
    if race.hour is None:
        raise Http404(gettext("This race has no set time."))
    return HttpResponse(
        calendar_file(race, race.hour, site_address(request).url),
        content_type="text/calendar; charset=utf-8",
        headers={"Content-Disposition": 'attachment; filename="yukon.ics"'},
    )
