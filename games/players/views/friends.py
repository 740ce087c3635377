"""Friends: the list, invitations, parting and blocking."""

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.players import friends
from games.players.models import Player
from games.players.name_field import refused_name, take_name
from games.players.names import BadName
from games.players.repeats import repeatable
from games.players.visitors import visitor_of
from games.site.replies import local_redirect
from games.transactions import writing


@require_safe
def friends_page(request: HttpRequest) -> HttpResponse:
    return _friends_page(request)


def _friends_page(request: HttpRequest, **form: str) -> HttpResponse:
    player = visitor_of(request).player
    context = {
        "friends": friends.related(player, friends.FRIEND) if player else [],
        "blocked": friends.related(player, friends.BLOCK) if player else [],
        **form,
    }
    return render(request, "players/friends/friends.html", context, status=422 if form else 200)


@require_POST
def renew_invitation(request: HttpRequest) -> HttpResponse:
    try:
        take_name(request)
        friends.renew_invitation(visitor=visitor_of(request))
    except BadName as problem:
        return _friends_page(request, **refused_name(request, problem))
    return redirect("friends")


@require_http_methods(["GET", "HEAD", "POST"])
def invitation(request: HttpRequest, code: str) -> HttpResponse:
    visitor = visitor_of(request)
    inviter = friends.inviter(visitor, code)
    page = "players/friends/invitation.html"
    context = {"inviter": inviter, "already": inviter.pk in visitor.circle.friends}
    if request.method != "POST":
        return render(request, page, context)
    try:
        take_name(request)
    except BadName as problem:
        return render(request, page, context | refused_name(request, problem), status=422)
    friend = friends.accept_invitation(visitor=visitor, code=code)
    messages.info(request, f"You and {friend.name} are now friends.")
    return redirect("friends")


@repeatable
@require_POST
def part(request: HttpRequest, public_id: str) -> HttpResponse:
    if friends.part(**_pair(request, public_id)):
        messages.info(request, "Removed. Your invitation link is replaced, so the old one is void.")
    return local_redirect(request)


@repeatable
@require_POST
def block(request: HttpRequest, public_id: str) -> HttpResponse:
    friends.block(**_pair(request, public_id))
    return local_redirect(request)


@repeatable
@require_POST
def unblock(request: HttpRequest, public_id: str) -> HttpResponse:
    friends.unblock(**_pair(request, public_id))
    return local_redirect(request)


def _pair(request: HttpRequest, public_id: str) -> dict[str, Player]:
    other = player_or_404(public_id)
    with writing():
        player = visitor_of(request).become_player()
    if other == player:
        raise BadRequest("That is you.")
    return {"player": player, "other": other}


def player_or_404(public_id: str) -> Player:
    player = Player.objects.filter(public_id=public_id).first()
    if player is None:
        raise Http404("There is no such player. They may have deleted themselves.")
    return player
