"""The founder's form for a weekly game night."""

from contextlib import suppress
from datetime import datetime, time
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.dates import WEEKDAYS
from django.views.decorators.http import require_http_methods

from games.clubs import running
from games.clubs.models import Club, WeeklyNight
from games.players.visitors import visitor_of
from games.races.models import LENGTHS, MINUTES
from games.site.forms import chosen
from games.site.replies import repeatable

_FRIDAY_EVENING = {"weekday": 4, "time": time(19), "length": 3, "minutes": 10}


@repeatable
@require_http_methods(["GET", "HEAD", "POST"])
def night(request: HttpRequest, public_id: str) -> HttpResponse:
    visitor = visitor_of(request)
    club = running.club_run_by(visitor, public_id)
    if request.method != "POST":
        return _form(request, club, {})
    plan = None if "stop" in request.POST else _posted_plan(request)
    if plan and plan["time"] is None:
        return _form(request, club, plan | {"no_time": True})
    running.set_weekly_night(visitor=visitor, public_id=public_id, plan=plan)
    return redirect(club)


def _posted_plan(request: HttpRequest) -> dict[str, Any]:
    when = None
    with suppress(ValueError):
        when = time.fromisoformat(request.POST.get("time", "")).replace(tzinfo=None)
    return {
        "weekday": int(chosen(request, "weekday", WEEKDAYS)),
        "time": when,
        "length": int(chosen(request, "rounds", LENGTHS, "3")),
        "minutes": int(chosen(request, "minutes", MINUTES, "10")),
    }


def _form(request: HttpRequest, club: Club, refused: dict[str, Any]) -> HttpResponse:
    """By the founder's own clocks, which may not be those that it was set by."""
    zone, plan = visitor_of(request).zone, _FRIDAY_EVENING
    if weekly := WeeklyNight.objects.filter(club=club).first():
        local: datetime = weekly.hour_after(timezone.now()).astimezone(zone)
        plan = {"weekday": local.weekday(), "time": local.time()}
        plan |= {"length": weekly.length, "minutes": weekly.minutes}
    context: dict[str, Any] = {"club": club, "weekly": weekly, "zone": zone, "weekdays": WEEKDAYS}
    context |= {"lengths": LENGTHS, "limits": MINUTES, **plan, **refused}
    return render(request, "clubs/plan_night.html", context, status=422 if refused else 200)
