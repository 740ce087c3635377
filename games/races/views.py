"""Creating a race, its own page, and "beat my game"."""

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.play.finding import find_game
from games.players.name_field import refused_name, take_name
from games.players.names import BadName
from games.players.repeats import repeatable
from games.players.visitors import visitor_of
from games.races import challenges, seating
from games.races.models import MINUTES, Race
from games.races.standings import race_context
from games.rules.variants import VARIANTS
from games.table.pages import game_context

_RECENT_RACES = 8


@require_http_methods(["GET", "HEAD", "POST"])
def new_race(request: HttpRequest) -> HttpResponse:
    visitor = visitor_of(request)
    if request.method != "POST":
        mine = Race.objects.filter(racers__player=visitor.circle.me or 0).select_related("deal")
        context = {
            "limits": MINUTES,
            "races": mine.prefetch_related("racers__player").order_by("-pk")[:_RECENT_RACES],
        }
        return render(request, "races/new.html", context)
    variant, minutes = request.POST.get("variant", "yukon"), request.POST.get("minutes", "10")
    if variant not in VARIANTS:
        raise BadRequest(f"'variant' must be one of {', '.join(VARIANTS)}.")
    if minutes not in map(str, MINUTES):
        raise BadRequest(f"'minutes' must be one of {', '.join(map(str, MINUTES))}.")
    open_boards = "open_boards" in request.POST
    return redirect(
        seating.create_race(
            visitor=visitor, variant=variant, minutes=int(minutes), open_boards=open_boards
        )
    )


@require_safe
def race_page(request: HttpRequest, public_id: str) -> HttpResponse:
    return _race_page(request, public_id)


def _race_page(request: HttpRequest, public_id: str, **form: str) -> HttpResponse:
    context = race_context(seating.find_race(public_id), visitor_of(request)) | form
    return render(request, "races/race.html", context, status=422 if form else 200)


@repeatable
def join(request: HttpRequest, public_id: str) -> HttpResponse:
    # A refused name leaves this address in the browser's bar, so it may be opened again.
    if request.method != "POST":
        return redirect("race", public_id)
    ready = request.POST.get("ready") == "1"
    try:
        take_name(request)
        seating.join(visitor=visitor_of(request), public_id=public_id, ready=ready)
    except BadName as problem:
        return _race_page(request, public_id, **refused_name(request, problem))
    except seating.TooLate as problem:
        messages.error(request, str(problem))
    return redirect("race", public_id)


@repeatable
@require_POST
def leave(request: HttpRequest, public_id: str) -> HttpResponse:
    player_id = request.POST.get("player", "")
    try:
        seating.leave(visitor=visitor_of(request), public_id=public_id, player_id=player_id)
    except seating.TooLate as problem:
        messages.error(request, str(problem))
    return redirect("race", public_id)


@repeatable
@require_POST
def take_cards(request: HttpRequest, public_id: str) -> HttpResponse:
    game = seating.take_cards(visitor=visitor_of(request), public_id=public_id)
    return redirect(game) if game else redirect("race", public_id)


@repeatable
@require_POST
def rematch(request: HttpRequest, public_id: str) -> HttpResponse:
    try:
        return redirect(seating.rematch(visitor=visitor_of(request), public_id=public_id))
    except seating.TooLate as problem:
        messages.error(request, str(problem))
    return redirect("race", public_id)


@require_http_methods(["GET", "HEAD", "POST"])
def challenge(request: HttpRequest, public_id: str) -> HttpResponse:
    visitor = visitor_of(request)
    rival = find_game(visitor, public_id)
    if request.method == "POST":
        return redirect(challenges.accept_challenge(visitor=visitor, rival=rival))
    challenges.require_open(visitor, rival)
    return render(request, "races/challenge.html", game_context(request, rival))
