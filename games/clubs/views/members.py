"""The list of members, and the founder's forms beside it."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from games.clubs import running
from games.clubs.home import name_of
from games.clubs.membership import club_of
from games.clubs.weeks import this_week
from games.players.models import Player
from games.players.name_field import refused_name
from games.players.names import BadName
from games.players.repeats import repeatable
from games.players.views.friends import player_or_404
from games.players.visitors import visitor_of
from games.rules.variants import VARIANTS
from games.site.forms import chosen
from games.words import gettext


@repeatable
@require_http_methods(["GET", "HEAD", "POST"])
def members(request: HttpRequest, public_id: str) -> HttpResponse:
    if request.method != "POST":
        return _page(request, public_id)
    # A field left as it was does not undo a change made since the page was loaded.
    changed = {
        field: request.POST[field]
        for field in ("name", "variant")
        if field in request.POST and request.POST[field] != request.POST.get(f"{field}_was")
    }
    variant = chosen(request, "variant", VARIANTS) if "variant" in changed else None
    try:
        running.set_up(
            visitor=visitor_of(request),
            public_id=public_id,
            name=changed.get("name"),
            variant=variant,
        )
    except BadName as problem:
        return _page(request, public_id, **refused_name(request, problem))
    return redirect("club", public_id)


def _page(request: HttpRequest, public_id: str, **form: str) -> HttpResponse:
    visitor = visitor_of(request)
    club = club_of(visitor, public_id)
    players = Player.objects.filter(memberships__club=club).order_by("name_key")
    context = {
        "club": club,
        "week": this_week(club),
        "is_founder": club.founder_id == visitor.circle.me,
        "members": [(player, name_of(player, visitor.circle)) for player in players],
    }
    return render(request, "clubs/members.html", context | form, status=422 if form else 200)


@require_POST
def replace_link(request: HttpRequest, public_id: str) -> HttpResponse:
    running.replace_link(visitor=visitor_of(request), public_id=public_id)
    messages.info(request, gettext("The club has a new link, and the old one is void."))
    return redirect("club", public_id)


@repeatable
@require_POST
def remove(request: HttpRequest, public_id: str) -> HttpResponse:
    running.remove(visitor=visitor_of(request), public_id=public_id, member=_member(request))
    messages.info(
        request, gettext("Removed. The club has a new link, so the old one lets nobody back in.")
    )
    return redirect("club_members", public_id)


@repeatable
@require_POST
def hand_over(request: HttpRequest, public_id: str) -> HttpResponse:
    running.hand_over(visitor=visitor_of(request), public_id=public_id, member=_member(request))
    return redirect("club_members", public_id)


def _member(request: HttpRequest) -> Player:
    return player_or_404(request.POST.get("player", "")[:20])
