"""The ways into a race: a link for friends, a friend by name, whoever waits, or the computer."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST
from django_htmx.http import HttpResponseClientRedirect

from games.players.names import COMPUTER_LEVELS
from games.players.views.friends import player_or_404
from games.players.visitors import visitor_of
from games.races import invitations, pairing, seating, starting
from games.races.changes import find_race
from games.races.models import MINUTES, Race
from games.races.pace import LEVELS
from games.races.views.race import taking_the_name, telling_why_not
from games.rules.variants import VARIANTS
from games.site.forms import chosen
from games.site.replies import wants_page
from games.solver import Grade
from games.supply.shelves import GRADE_NAMES

_RECENT_RACES = 8


@require_http_methods(["GET", "HEAD", "POST"])
def new_race(request: HttpRequest) -> HttpResponse:
    visitor = visitor_of(request)
    if request.method == "POST":
        return redirect(seating.create_race(visitor=visitor, **_options(request)))
    mine = Race.objects.filter(racers__player=visitor.circle.me or 0, waiting_until=None)
    latest = mine.select_related("deal").prefetch_related("racers__player").order_by("-pk")
    context = {
        "limits": MINUTES,
        "grades": GRADE_NAMES,
        "computer_levels": COMPUTER_LEVELS,
        "open_races": invitations.friends_races(visitor),
        "races": latest[:_RECENT_RACES],
        "shunned": visitor.circle.shunned,
    }
    return render(request, "races/new.html", context)


@require_POST
def against_computer(request: HttpRequest) -> HttpResponse:
    visitor, level = visitor_of(request), int(chosen(request, "level", LEVELS))
    race = seating.create_race(visitor=visitor, **_options(request))
    with telling_why_not(request):
        seating.seat_computer(visitor=visitor, race=race, level=level)
        seating.sit_down(visitor=visitor, race=race, ready=True)
        starting.start_with_computers(race.public_id)
    return redirect(race)


@require_POST
def race_now(request: HttpRequest) -> HttpResponse:
    return redirect(pairing.race_now(visitor=visitor_of(request)) or "new_race")


@require_POST
def keep_waiting(request: HttpRequest, public_id: str) -> HttpResponse:
    visitor = visitor_of(request)
    race = pairing.race_now(visitor=visitor, waiting_in=public_id) if visitor.player else None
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
        "grade": chosen(request, "grade", ["", *(grade.value for grade in Grade)]),
        "open_boards": "open_boards" in request.POST,
    }
