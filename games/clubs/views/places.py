"""The founder's form for a member who has lost their way in."""

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from games.clubs.home import name_of
from games.clubs.places import give_place
from games.clubs.running import club_run_by
from games.players.views.friends import player_or_404
from games.players.visitors import visitor_of
from games.words import gettext


@require_http_methods(["GET", "HEAD", "POST"])
def place(request: HttpRequest, public_id: str) -> HttpResponse:
    visitor = visitor_of(request)
    club = club_run_by(visitor, public_id)
    if request.method != "POST":
        newest_first = club.members.select_related("player").order_by("-pk")
        members = [(each.player, name_of(each.player, visitor.circle)) for each in newest_first]
        lost = [(player, name) for player, name in reversed(members) if not name.own]
        context = {"club": club, "lost": lost, "members": members}
        return render(request, "clubs/place.html", context)
    if not (request.POST.get("former") and request.POST.get("heir")):
        raise BadRequest(gettext("Choose both who they were and who they are now."))
    former, heir = (player_or_404(request.POST[field][:20]) for field in ("former", "heir"))
    if former == heir:
        messages.info(request, gettext("Choose both who they were and who they are now."))
        return redirect("club_place", public_id)
    if give_place(visitor=visitor, public_id=public_id, former=former, heir=heir):
        name = name_of(heir, visitor.circle).text
        messages.info(request, gettext("{name} has their place and their points back.", name=name))
    else:
        messages.info(request, gettext("That player is no longer in this club."))
    return redirect("club_members", public_id)
