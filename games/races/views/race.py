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
from games.players.names import COMPUTER_LEVELS, BadName
from games.players.presence import online
from games.players.visitors import visitor_of
from games.races import rematches, seating, starting
from games.races.changes import TooLate, find_race
from games.races.models import Race
from games.races.reading import read
from games.races.seating import INVITATION
from games.races.standings import Standings
from games.site.replies import repeatable
from games.words import gettext

_FRIENDS_OFFERED = 8
_Button = Callable[[HttpRequest, str], HttpResponse]


@require_safe
def race_page(request: HttpRequest, public_id: str) -> HttpResponse:
    return _page(request, public_id)


def _page(request: HttpRequest, public_id: str, **form: str) -> HttpResponse:
    race = find_race(public_id)
    visitor = visitor_of(request)
    view = Standings(read(race)[1], visitor.circle, whole="all" in request.GET)
    context = view.context | {"viewer": visitor, "computer_levels": COMPUTER_LEVELS} | form
    if view.mine and view.state == "gathering":
        context["friends_online"] = _friends_online(request, race)
    return render(request, "races/race.html", context, status=422 if form else 200)


def _friends_online(request: HttpRequest, race: Race) -> list[Player]:
    friends = online(visitor_of(request).circle.friends).exclude(racers__race=race)
    asked = Notice.objects.filter(
        player=OuterRef("pk"), kind=INVITATION, about=race.get_absolute_url()
    )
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


def begin_if_time(race: Race) -> None:
    """The chore would in a moment, but whoever asked for the round is shown it next."""
    if starting.is_time(find_race(race.public_id)):
        starting.advance(race.public_id)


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
    race = find_race(public_id)
    with telling_why_not(request):
        begin_if_time(seating.sit_down(visitor=visitor_of(request), race=race))
    return redirect(race)


@repeatable
@require_POST
def leave(request: HttpRequest, public_id: str) -> HttpResponse:
    seating.leave(visitor=visitor_of(request), public_id=public_id)
    race = find_race(public_id)
    return redirect(race if race.racers.exists() else "new_race")


@repeatable
@require_POST
def take_cards(request: HttpRequest, public_id: str) -> HttpResponse:
    early = "early" in request.POST
    game = starting.take_cards(visitor=visitor_of(request), public_id=public_id, early=early)
    return redirect(game) if game else redirect("race", public_id)


@repeatable
@require_POST
def rematch(request: HttpRequest, public_id: str) -> HttpResponse:
    race = find_race(public_id)
    with telling_why_not(request):
        race = rematches.rematch(visitor=visitor_of(request), public_id=public_id)
        begin_if_time(race)
    return redirect(race)
