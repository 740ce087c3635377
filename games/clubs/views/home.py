"""Founding a club, its page, its link, and leaving it."""

from contextlib import suppress
from datetime import date

from django.contrib import messages
from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.clubs import membership
from games.clubs.feeds import premise
from games.clubs.home import home_context, night_winners, season_context, week_context
from games.clubs.models import MOST_MEMBERS, Club, Week
from games.clubs.racing import race_the_club
from games.clubs.seasons import years_of
from games.clubs.weeks import this_week
from games.players.name_field import refused_name, take_name, typed_name
from games.players.names import BadName
from games.players.visitors import visitor_of
from games.rules.variants import VARIANTS
from games.site.forms import chosen
from games.site.replies import repeatable
from games.words import gettext


@require_http_methods(["GET", "HEAD", "POST"])
def new_club(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "clubs/new.html")
    name, variant = request.POST.get("name", ""), chosen(request, "variant", VARIANTS, "yukon")
    context = {"variant": VARIANTS[variant], "founder": typed_name(request, "founder")}
    try:
        take_name(request, "founder")
    except BadName as problem:
        context |= {"name": typed_name(request), "founder_problem": str(problem)}
        return render(request, "clubs/new.html", context, status=422)
    try:
        return redirect(membership.found(visitor=visitor_of(request), name=name, variant=variant))
    except BadName as problem:
        context |= refused_name(request, problem)
        return render(request, "clubs/new.html", context, status=422)


@require_safe
def club_page(request: HttpRequest, public_id: str) -> HttpResponse:
    visitor = visitor_of(request)
    club = membership.club_of(visitor, public_id)
    if "week" in request.GET:
        week = _earlier_week(club, request.GET["week"], visitor.today)
        context = {"club": club, "week": week, "earlier": True}
        context |= week_context(week, visitor.circle, whole=True)
        return render(request, "clubs/earlier_week.html", context)
    if "season" in request.GET:
        return _season_page(request, club)
    whole = "all" in request.GET
    home = home_context(club, visitor, whole=whole)
    home |= night_winners(club, visitor.circle, whole=whole)
    return render(request, "clubs/club.html", home | {"premise": premise(club, home["night"])})


def _season_page(request: HttpRequest, club: Club) -> HttpResponse:
    years = years_of(club)
    if request.GET["season"] not in map(str, years):
        raise Http404(gettext("This club has no table for that year."))
    context = season_context(
        club, int(request.GET["season"]), visitor_of(request).circle, whole=True
    )
    return render(request, "clubs/whole_season.html", context | {"club": club, "years": years})


def _earlier_week(club: Club, monday: str, today: date) -> Week:
    with suppress(ValueError):
        earlier = club.weeks.filter(Q(monday__lt=this_week(club, today).monday) | Q(closed=True))
        if week := earlier.filter(monday=date.fromisoformat(monday)).first():
            return week
    raise Http404(gettext("This club has no table for that week."))


@require_http_methods(["GET", "HEAD", "POST"])
def join(request: HttpRequest, code: str) -> HttpResponse:
    visitor = visitor_of(request)
    club = membership.invited_to(visitor, code)
    if membership.is_member(visitor, club):
        return redirect(club)
    size = club.members.count()
    week = this_week(club, visitor.today)
    context = {"club": club, "week": week, "size": size, "full": size >= MOST_MEMBERS}
    if request.method != "POST":
        return render(request, "clubs/join.html", context)
    try:
        take_name(request)
    except BadName as problem:
        context |= refused_name(request, problem)
        return render(request, "clubs/join.html", context, status=422)
    club = membership.join(visitor=visitor, code=code)
    messages.info(request, gettext("You are in. Your club is under Friends."))
    return redirect(club)


@repeatable
@require_POST
def leave(request: HttpRequest, public_id: str) -> HttpResponse:
    player = visitor_of(request).player
    mine = Club.objects.filter(public_id=public_id, members__player=player.pk if player else 0)
    if player and (club := mine.first()):
        membership.leave(player, club.pk)
        messages.info(request, gettext("You have left {name}.", name=club.name))
    return redirect("friends")


@require_POST
def race(request: HttpRequest, public_id: str) -> HttpResponse:
    return redirect(race_the_club(visitor=visitor_of(request), public_id=public_id))
