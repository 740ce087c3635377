"""The ways into a race: a link for friends, a friend by name, whoever waits, or the computer."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from games.players.circles import Circle
from games.players.name_field import refused_name, take_name
from games.players.names import COMPUTER_LEVELS, BadName
from games.players.views.friends import player_or_404
from games.players.visitors import visitor_of
from games.races import hosting, invitations, pairing, seating, starting
from games.races.changes import find_race
from games.races.models import A_FEW, LENGTHS, MINUTES, Race
from games.races.pace import LEVELS
from games.races.scoresheet import Scoresheet
from games.races.views.hour import BadHour, hour_field, posted_hour
from games.races.views.race import begin_if_time, taking_the_name, telling_why_not
from games.rules.variants import VARIANTS
from games.site.forms import chosen
from games.site.replies import wants_page
from games.solver import Grade
from games.supply.shelves import GRADE_NAMES
from games.transactions import writing

_RECENT_RACES = 8


@require_http_methods(["GET", "HEAD", "POST"])
def new_race(request: HttpRequest) -> HttpResponse:
    visitor = visitor_of(request)
    if request.method == "POST":
        return _create(request)
    mine = Race.objects.filter(racers__player=visitor.circle.me or 0, waiting_until=None)
    latest = mine.prefetch_related("rounds", "racers__player").order_by("-pk")[:_RECENT_RACES]
    context = {
        "zone": visitor.zone,
        "limits": MINUTES,
        "grades": GRADE_NAMES,
        "computer_levels": COMPUTER_LEVELS,
        "open_races": invitations.friends_races(visitor),
        "races": [(race, _rivals(race, visitor.circle)) for race in latest],
    }
    return render(request, "races/new.html", context)


def _rivals(race: Race, circle: Circle) -> list[str]:
    """A crowd is not named."""
    racers, sheet = list(race.racers.all()), Scoresheet(race)
    sheet.racers = racers
    others = [each for each in racers if each.player_id not in (None, circle.me)]
    return [sheet.name_of(each, circle.shunned) for each in others if len(racers) <= A_FEW]


def _create(request: HttpRequest) -> HttpResponse:
    options = _options(request)
    try:
        hour = posted_hour(request)
        take_name(request)
    except BadHour as problem:
        typed = {"name": request.POST.get("name", "")} | hour_field(request, problem)
        return _match_form(request, options | typed, status=422)
    except BadName as problem:
        return _match_form(request, options | refused_name(request, problem), status=422)
    race = seating.create_race(visitor=visitor_of(request), hour=hour, **options)
    starting.advance(race.public_id)
    return redirect(race)


@require_safe
def new_match(request: HttpRequest) -> HttpResponse:
    return _match_form(request, {"variant": "yukon", "length": 3, "minutes": 10})


def _match_form(request: HttpRequest, picked: dict[str, Any], status: int = 200) -> HttpResponse:
    context = hour_field(request) | picked | {"variant": VARIANTS[picked["variant"]]}
    context |= {"limits": MINUTES, "grades": GRADE_NAMES, "lengths": LENGTHS}
    return render(request, "races/new_match.html", context, status=status)


@require_POST
def against_computer(request: HttpRequest) -> HttpResponse:
    visitor, level = visitor_of(request), int(chosen(request, "level", LEVELS))
    with writing():
        race = seating.create_race(visitor=visitor, **_options(request))
        hosting.seat_computer(visitor=visitor, race=race, level=level)
        hosting.start(visitor=visitor, public_id=race.public_id)
    with telling_why_not(request):
        begin_if_time(race)
    return redirect(race)


@require_POST
def race_now(request: HttpRequest) -> HttpResponse:
    race = pairing.race_now(visitor=visitor_of(request))
    if race:
        begin_if_time(race)
    return redirect(race or "new_race")


@require_POST
def keep_waiting(request: HttpRequest, public_id: str) -> HttpResponse:
    visitor, race = visitor_of(request), None
    if "away" in request.POST:
        pairing.step_away(visitor=visitor, public_id=public_id)
    elif visitor.player:
        race = pairing.race_now(visitor=visitor, waiting_in=public_id)
    if wants_page(request):
        return redirect(race or find_race(public_id))
    if race and race.public_id != public_id:
        return HttpResponseClientRedirect(race.get_absolute_url())
    return HttpResponse(status=204)


@require_POST
def invite(request: HttpRequest, public_id: str | None = None) -> HttpResponse:
    friend = player_or_404(request.POST.get("player", "")[:20])
    race = invitations.ask_to_race(visitor=visitor_of(request), friend=friend, public_id=public_id)
    return redirect(race)


invite_to_this = taking_the_name(invite)


def _options(request: HttpRequest) -> dict[str, Any]:
    return {
        "variant": chosen(request, "variant", VARIANTS, "yukon"),
        "minutes": int(chosen(request, "minutes", MINUTES, "10")),
        "length": int(chosen(request, "rounds", LENGTHS, "1")),
        "grade": chosen(request, "grade", ["", *(grade.value for grade in Grade)]),
        "open_boards": "open_boards" in request.POST,
    }
