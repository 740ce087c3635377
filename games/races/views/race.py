"""A race's own page, and its buttons."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps

from django.contrib import messages
from django.db.models import Exists, OuterRef
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from games.engines.pool import Unavailable
from games.notices.models import Notice
from games.notices.sending import still_waiting
from games.players.models import Player
from games.players.name_field import refused_name, take_name
from games.players.names import BadName
from games.players.presence import online
from games.players.visitors import visitor_of
from games.races import ending, seating, starting
from games.races.changes import TooLate, find_race
from games.races.models import Race
from games.races.pace import LEVELS
from games.races.standings import race_context
from games.site.forms import chosen
from games.site.replies import repeatable
from games.words import gettext

_FRIENDS_OFFERED = 8
_Button = Callable[[HttpRequest, str], HttpResponse]


@require_safe
def race_page(request: HttpRequest, public_id: str) -> HttpResponse:
    return _page(request, public_id)


def _page(request: HttpRequest, public_id: str, **form: str) -> HttpResponse:
    race = find_race(public_id)
    context = race_context(race, visitor_of(request)) | form
    if context["mine"] and race.state == "gathering":
        context["friends_online"] = _friends_online(request, race)
    return render(request, "races/race.html", context, status=422 if form else 200)


def _friends_online(request: HttpRequest, race: Race) -> list[Player]:
    friends = online(visitor_of(request).circle.friends).exclude(racers__race=race)
    asked = Notice.objects.filter(player=OuterRef("pk"), about=race.get_absolute_url())
    return list(
        friends.annotate(asked=Exists(still_waiting(asked))).order_by("name_key")[:_FRIENDS_OFFERED]
    )


@contextmanager
def telling_why_not(request: HttpRequest) -> Iterator[None]:
    try:
        yield
    except TooLate as problem:
        messages.error(request, str(problem))
    except Unavailable as problem:
        messages.error(request, gettext("The computer cannot race yet. {reason}", reason=problem))


def taking_the_name(view: _Button) -> _Button:
    """For each button that is sent with the page's name field, so that none loses what is in it."""

    @wraps(view)
    def named(request: HttpRequest, public_id: str) -> HttpResponse:
        # A refused name leaves this address in the browser's bar, so it may be opened again.
        if request.method != "POST":
            return redirect("race", public_id)
        find_race(public_id)
        try:
            take_name(request)
        except BadName as problem:
            level = request.POST.get("level", "")
            return _page(request, public_id, level_picked=level, **refused_name(request, problem))
        return view(request, public_id)

    return named


@repeatable
@taking_the_name
def join(request: HttpRequest, public_id: str) -> HttpResponse:
    race, ready = find_race(public_id), request.POST.get("ready")
    with telling_why_not(request):
        readiness = None if ready is None else ready == "1"
        seating.sit_down(visitor=visitor_of(request), race=race, ready=readiness)
        starting.start_with_computers(public_id)
    return redirect(race)


@repeatable
@taking_the_name
def leave(request: HttpRequest, public_id: str) -> HttpResponse:
    visitor, player_id = visitor_of(request), request.POST.get("player", "")
    with telling_why_not(request):
        seating.leave(visitor=visitor, public_id=public_id, player_id=player_id)
        starting.start_with_computers(public_id)
    race = find_race(public_id)
    return redirect(race if race.racers.exists() else "new_race")


@taking_the_name
def seat_computer(request: HttpRequest, public_id: str) -> HttpResponse:
    race, level = find_race(public_id), int(chosen(request, "level", LEVELS))
    with telling_why_not(request):
        seating.seat_computer(visitor=visitor_of(request), race=race, level=level)
        starting.start_with_computers(public_id)
    return redirect(race)


@repeatable
@require_POST
def take_cards(request: HttpRequest, public_id: str) -> HttpResponse:
    game = starting.take_cards(visitor=visitor_of(request), public_id=public_id)
    return redirect(game) if game else redirect("race", public_id)


@repeatable
@require_POST
def skip(request: HttpRequest, public_id: str) -> HttpResponse:
    ending.skip_to_the_end(visitor=visitor_of(request), public_id=public_id)
    return redirect("race", public_id)


@repeatable
@require_POST
def rematch(request: HttpRequest, public_id: str) -> HttpResponse:
    race = find_race(public_id)
    with telling_why_not(request):
        race = ending.rematch(visitor=visitor_of(request), public_id=public_id)
        starting.start_with_computers(race.public_id)
    return redirect(race)
