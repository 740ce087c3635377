"""The list of members, and the founder's forms beside it."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods

from games.clubs import running
from games.clubs.home import name_of
from games.clubs.membership import club_of
from games.players.models import Player
from games.players.name_field import refused_name
from games.players.names import BadName
from games.players.views.friends import player_or_404
from games.players.visitors import visitor_of
from games.rules.variants import VARIANTS
from games.site.forms import chosen
from games.site.replies import ask_first, repeatable
from games.words import gettext, gettext_noop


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
        # The form goes on comparing with what it first showed.
        sent = {key: request.POST.get(key, "") for key in ("variant", "variant_was", "name_was")}
        return _page(request, public_id, **sent, **refused_name(request, problem))
    return redirect("club", public_id)


def _page(request: HttpRequest, public_id: str, **form: str) -> HttpResponse:
    visitor = visitor_of(request)
    club = club_of(visitor, public_id)
    players = Player.objects.filter(memberships__club=club).order_by("name_key")
    context = {
        "club": club,
        "picked": VARIANTS.get(form.pop("variant", ""), club.rules),
        "is_founder": club.founder_id == visitor.circle.me,
        "members": [(player, name_of(player, visitor.circle)) for player in players],
    }
    return render(request, "clubs/members.html", context | form, status=422 if form else 200)


@require_http_methods(["GET", "HEAD", "POST"])
def replace_link(request: HttpRequest, public_id: str) -> HttpResponse:
    visitor = visitor_of(request)
    if request.method != "POST":
        running.club_run_by(visitor, public_id)
        return ask_first(
            request,
            question=gettext("Replace the club’s link?"),
            effect=gettext("The old link will stop working. The members stay in the club."),
            yes=gettext("Yes, replace it"),
            back=reverse("club_members", args=[public_id]),
        )
    running.replace_link(visitor=visitor, public_id=public_id)
    messages.info(request, gettext("The club has a new link, and the old one no longer works."))
    return redirect("club", public_id)


@repeatable
@require_http_methods(["GET", "HEAD", "POST"])
def remove(request: HttpRequest, public_id: str) -> HttpResponse:
    if request.method != "POST":
        return _ask_about_member(
            request,
            public_id,
            question=gettext_noop("Remove {name} from the club?"),
            effect=gettext("The club’s link will be replaced too, so that they cannot come back."),
            yes=gettext("Yes, remove"),
        )
    member = _member(request.POST)
    if not running.remove(visitor=visitor_of(request), public_id=public_id, member=member):
        return _gone(request, public_id)
    messages.info(
        request, gettext("Removed. The club has a new link, so the old one lets nobody back in.")
    )
    return redirect("club_members", public_id)


@repeatable
@require_http_methods(["GET", "HEAD", "POST"])
def hand_over(request: HttpRequest, public_id: str) -> HttpResponse:
    if request.method != "POST":
        return _ask_about_member(
            request,
            public_id,
            question=gettext_noop("Make {name} the founder?"),
            effect=gettext("You stay a member. Only they can make you the founder again."),
            yes=gettext("Yes, hand over"),
        )
    member = _member(request.POST)
    if not running.hand_over(visitor=visitor_of(request), public_id=public_id, member=member):
        return _gone(request, public_id)
    return redirect("club_members", public_id)


def _ask_about_member(
    request: HttpRequest, public_id: str, *, question: str, effect: str, yes: str
) -> HttpResponse:
    visitor = visitor_of(request)
    club, member = running.club_run_by(visitor, public_id), _member(request.GET)
    if not club.members.filter(player=member).exists():
        return _gone(request, public_id)
    return ask_first(
        request,
        question=gettext(question, name=name_of(member, visitor.circle).text),
        effect=effect,
        yes=yes,
        back=reverse("club_members", args=[public_id]),
        player=member.public_id,
    )


def _gone(request: HttpRequest, public_id: str) -> HttpResponse:
    messages.info(request, gettext("That player is no longer in this club."))
    return redirect("club_members", public_id)


def _member(fields: QueryDict) -> Player:
    return player_or_404(fields.get("player", "")[:20])
