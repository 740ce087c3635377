"""Parting and blocking."""

from django.contrib import messages
from django.core.exceptions import BadRequest, PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST

from games.players import friends
from games.players.models import Player
from games.players.visitors import visitor_of
from games.site.replies import ask_first, local_redirect, repeatable
from games.transactions import writing
from games.words import gettext


@repeatable
@require_http_methods(["GET", "HEAD", "POST"])
def part(request: HttpRequest, public_id: str) -> HttpResponse:
    if request.method != "POST":
        other = _in_sight(request, public_id)
        return ask_first(
            request,
            question=gettext("Remove {name} from your friends?", name=other.name),
            effect=gettext("Your invitation link will be replaced too."),
            yes=gettext("Yes, remove"),
            back=other.get_absolute_url(),
            next=reverse("friends"),
        )
    if friends.part(**_pair(request, public_id)):
        messages.info(
            request,
            gettext("Removed. You have a new invitation link, and the old one no longer works."),
        )
    return local_redirect(request)


@repeatable
@require_http_methods(["GET", "HEAD", "POST"])
def block(request: HttpRequest, public_id: str) -> HttpResponse:
    if request.method != "POST":
        other = _in_sight(request, public_id)
        return ask_first(
            request,
            question=gettext("Block {name}?", name=other.name),
            effect=gettext("You will not see or race each other, and any friendship ends."),
            yes=gettext("Yes, block"),
            back=other.get_absolute_url(),
            next=reverse("friends"),
        )
    friends.block(**_pair(request, public_id))
    return local_redirect(request)


@repeatable
@require_POST
def unblock(request: HttpRequest, public_id: str) -> HttpResponse:
    friends.unblock(**_pair(request, public_id))
    return local_redirect(request)


def _in_sight(request: HttpRequest, public_id: str) -> Player:
    """A question names them, which a closed profile does not."""
    other = player_or_404(public_id)
    if other.banned or other.pk in visitor_of(request).circle.shunned:
        raise PermissionDenied(gettext("This profile is closed"))
    return other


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
