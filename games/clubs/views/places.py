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
from games.site.replies import ask_first
from games.words import gettext


@require_http_methods(["GET", "HEAD", "POST"])
def place(request: HttpRequest, public_id: str) -> HttpResponse:
    visitor = visitor_of(request)
    club = club_run_by(visitor, public_id)
    fields = request.POST if request.method == "POST" else request.GET
    ids = {field: fields.get(field, "")[:20] for field in ("former", "heir")}
    if request.method != "POST" and not any(ids.values()):
        newest_first = club.members.select_related("player").order_by("-pk")
        members = [(each.player, name_of(each.player, visitor.circle)) for each in newest_first]
        lost = [(player, name) for player, name in reversed(members) if not name.own]
        context = {"club": club, "lost": lost, "members": members}
        return render(request, "clubs/place.html", context)
    if not all(ids.values()):
        raise BadRequest(gettext("Choose both who they were and who they are now."))
    former, heir = both = [player_or_404(each) for each in ids.values()]
    if former == heir:
        messages.info(request, gettext("Choose both who they were and who they are now."))
        return redirect("club_place", public_id)
    was, now = (name_of(each, visitor.circle).text for each in both)
    if request.method == "POST":
        if give_place(visitor=visitor, public_id=public_id, former=former, heir=heir):
            said = gettext("{name} has their place and their points back.", name=now)
            messages.info(request, said)
            return redirect("club_members", public_id)
    elif club.members.filter(player__in=both).count() == len(both):
        return ask_first(
            request,
            question=gettext("Give the place of {former} to {heir}?", former=was, heir=now),
            effect=gettext(
                "The first leaves the club. Their points and the weeks that they won go to the "
                "second. Their games stay their own. This cannot be undone."
            ),
            yes=gettext("Give the place back"),
            back=request.path,
            **ids,
        )
    messages.info(request, gettext("That player is no longer in this club."))
    return redirect("club_members", public_id)
