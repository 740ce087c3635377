"""Friends: the list, invitations, parting and blocking."""

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.players import friends
from games.players.models import Player
from games.players.name_field import take_name
from games.players.names import BadName
from games.players.visitors import visitor_of
from games.site.replies import local_redirect


@require_safe
def friends_page(request: HttpRequest) -> HttpResponse:
    player = visitor_of(request).player
    context = {
        "friends": friends.related(player, friends.FRIEND) if player else [],
        "blocked": friends.related(player, friends.BLOCK) if player else [],
    }
    return render(request, "players/friends/friends.html", context)


@require_POST
def renew_invitation(request: HttpRequest) -> HttpResponse:
    try:
        take_name(request)
        friends.renew_invitation(visitor=visitor_of(request))
    except BadName as problem:
        messages.error(request, str(problem))
    return redirect("friends")


@require_http_methods(["GET", "HEAD", "POST"])
def invitation(request: HttpRequest, code: str) -> HttpResponse:
    visitor = visitor_of(request)
    if request.method != "POST":
        inviter = friends.inviter(visitor, code)
        context = {"inviter": inviter, "already": inviter.pk in visitor.circle.friends}
        return render(request, "players/friends/invitation.html", context)
    friends.inviter(visitor, code)
    try:
        take_name(request)
    except BadName as problem:
        messages.error(request, str(problem))
        return redirect("invitation", code)
    friend = friends.accept_invitation(visitor=visitor, code=code)
    messages.info(request, f"You and {friend.name} are now friends.")
    return redirect("friends")


@require_POST
def part(request: HttpRequest, public_id: str, block: bool = False) -> HttpResponse:
    other, player = player_or_404(public_id), visitor_of(request).become_player()
    if other == player:
        raise BadRequest("That is you.")
    if friends.part(player=player, other=other, block=block):
        messages.info(request, "Removed. Your invitation link is replaced, so the old one is void.")
    return local_redirect(request)


def player_or_404(public_id: str) -> Player:
    player = Player.objects.filter(public_id=public_id).first()
    if player is None:
        raise Http404("There is no such player. They may have deleted themselves.")
    return player
