"""Parting and blocking."""

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from games.players import friends
from games.players.models import Player
from games.players.repeats import repeatable
from games.players.visitors import visitor_of
from games.site.replies import local_redirect
from games.transactions import writing
from games.words import gettext


@repeatable
@require_POST
def part(request: HttpRequest, public_id: str) -> HttpResponse:
    if friends.part(**_pair(request, public_id)):
        messages.info(
            request, gettext("Removed. Your invitation link is replaced, so the old one is void.")
        )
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
        raise BadRequest(gettext("That is you."))
    return {"player": player, "other": other}


def player_or_404(public_id: str) -> Player:
    people = Player.objects.filter(computer_level=None)
    player = people.filter(public_id=public_id).first() if public_id.isalnum() else None
    if player is None:
        raise Http404(gettext("There is no such player. They may have deleted themselves."))
    return player
