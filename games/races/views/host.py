"""The host's buttons. Those that cannot be taken back ask first."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.players.models import Player
from games.players.visitors import visitor_of
from games.races import hosting
from games.races.changes import find_race
from games.races.models import LENGTHS, Race, Racer
from games.races.pace import LEVELS
from games.races.scoresheet import Scoresheet
from games.races.standings import Row, Standings
from games.races.views.race import begin_if_time, taking_the_name, telling_why_not
from games.site.forms import chosen
from games.site.replies import ask_first, local_target, repeatable
from games.words import gettext, gettext_noop

_ASKS_FIRST = require_http_methods(["GET", "HEAD", "POST"])


@repeatable
@taking_the_name
def start(request: HttpRequest, public_id: str) -> HttpResponse:
    race = find_race(public_id)
    with telling_why_not(request):
        hosting.start(visitor=visitor_of(request), public_id=public_id)
        begin_if_time(race)
    return redirect(local_target(request, race.get_absolute_url()))


@taking_the_name
def seat_computer(request: HttpRequest, public_id: str) -> HttpResponse:
    race, level = find_race(public_id), int(chosen(request, "level", LEVELS))
    with telling_why_not(request):
        hosting.seat_computer(visitor=visitor_of(request), race=race, level=level)
        begin_if_time(race)
    return redirect(race)


@repeatable
@_ASKS_FIRST
def end(request: HttpRequest, public_id: str) -> HttpResponse:
    race, visitor = find_race(public_id), visitor_of(request)
    if request.method == "POST":
        number = chosen(request, "round", ["", *LENGTHS])
        hosting.end_now(visitor=visitor, public_id=public_id, number=int(number or 0) or None)
        return redirect(race)
    hosting.require_host(visitor, race)
    if race.state != "running":
        return redirect(race)
    return ask_first(
        request,
        question=gettext("End this round for everyone?"),
        effect=gettext("Each player’s best progress so far counts."),
        yes=gettext("Yes, end it"),
        back=race.get_absolute_url(),
        round=str(race.begun),
    )


@require_safe
def players(request: HttpRequest, public_id: str) -> HttpResponse:
    view = _hosts_view(request, public_id)
    if view.state == "over":
        return redirect(view.race)
    return render(request, "races/players.html", view.context | {"rows": _removable(view)})


@repeatable
@_ASKS_FIRST
def remove(request: HttpRequest, public_id: str) -> HttpResponse:
    if request.method != "POST":
        return _ask_about(
            request,
            public_id,
            question=gettext_noop("Remove {name} from the race?"),
            effect=gettext("Their name is taken off its pages, and they cannot join again."),
            yes=gettext("Yes, remove"),
        )
    race = _hosts_view(request, public_id).race
    if player := _racer(request, race):
        hosting.remove(visitor=visitor_of(request), public_id=public_id, player=player)
    return redirect(race)


@repeatable
@_ASKS_FIRST
def hand_over(request: HttpRequest, public_id: str) -> HttpResponse:
    if request.method != "POST":
        return _ask_about(
            request,
            public_id,
            question=gettext_noop("Make {name} the host?"),
            effect=gettext("You stay in the race. Only they can make you the host again."),
            yes=gettext("Yes, hand over"),
        )
    race = find_race(public_id)
    with telling_why_not(request):
        hosting.hand_over(
            visitor=visitor_of(request), public_id=public_id, player=_racer(request, race)
        )
    return redirect(race)


@repeatable
@require_POST
def take_over(request: HttpRequest, public_id: str) -> HttpResponse:
    with telling_why_not(request):
        hosting.take_over(visitor=visitor_of(request), public_id=public_id)
    return redirect("race", public_id)


def _hosts_view(request: HttpRequest, public_id: str) -> Standings:
    race, visitor = find_race(public_id), visitor_of(request)
    hosting.require_host(visitor, race)
    return Standings(Scoresheet(race), visitor.circle, whole=True)


def _removable(view: Standings) -> list[Row]:
    """Those who have left too, since their names still show."""
    racers = (each for each in view.sheet.racers if each.gone != Racer.Gone.REMOVED and each.player)
    return sorted(map(view.row, racers), key=lambda row: row.name.casefold())


def _racer(request: HttpRequest, race: Race) -> Player | None:
    asked = (request.POST or request.GET).get("player", "")
    players = Player.objects.filter(racers__race=race)
    return next((each for each in players if each.public_id == asked), None)


def _ask_about(
    request: HttpRequest, public_id: str, *, question: str, effect: str, yes: str
) -> HttpResponse:
    view, back = _hosts_view(request, public_id), reverse("race_players", args=[public_id])
    player = _racer(request, view.race)
    row = next((each for each in _removable(view) if each.racer.player == player), None)
    if player is None or row is None:
        return redirect(back)
    question = gettext(question, name=row.name)
    return ask_first(
        request, question=question, effect=effect, yes=yes, back=back, player=player.public_id
    )
