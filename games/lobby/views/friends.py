"""The page of friends and clubs, and invitations."""

from django.contrib import messages
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe

from games.clubs.models import Club
from games.lobby.friend_list import friends_of
from games.play.finding import is_newcomer
from games.play.playing_now import some_at_play
from games.players import friends
from games.players.name_field import refused_name, take_name
from games.players.names import BadName
from games.players.visitors import visitor_of
from games.site.replies import ask_first
from games.words import gettext


@require_safe
def friends_page(request: HttpRequest) -> HttpResponse:
    return _friends_page(request)


def _friends_page(request: HttpRequest, **form: str) -> HttpResponse:
    context: dict[str, object] = {**form}
    if player := visitor_of(request).player:
        circle = visitor_of(request).circle
        clubs = Club.objects.filter(pk__in=player.memberships.values("club"))
        context |= {
            "friends": friends_of(player),
            # A friend's own row has Watch.
            "playing": some_at_play(circle, circle.friends - circle.befriended),
            "blocked": friends.related(player, friends.BLOCK),
            "clubs": clubs.annotate(size=Count("members")).order_by("name"),
        }
    return render(request, "lobby/friends/friends.html", context, status=422 if form else 200)


@require_http_methods(["GET", "HEAD", "POST"])
def renew_invitation(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return ask_first(
            request,
            question=gettext("Replace your link?"),
            effect=gettext("The old link will stop working. Your friends stay your friends."),
            yes=gettext("Yes, replace it"),
            back=reverse("friends"),
        )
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
    page = "lobby/friends/invitation.html"
    context = {"inviter": inviter, "already": inviter.pk in visitor.circle.befriended}
    if request.method != "POST":
        return render(request, page, context)
    try:
        take_name(request)
    except BadName as problem:
        return render(request, page, context | refused_name(request, problem), status=422)
    friend = friends.accept_invitation(visitor=visitor, code=code)
    messages.info(request, gettext("You and {name} are now friends.", name=friend.name))
    # The front page deals a newcomer an easy game, and offers the lesson.
    return redirect("home" if is_newcomer(visitor.player) else "friends")
