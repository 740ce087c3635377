from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from games.play import access
from games.play.finding import find_game
from games.players.visitors import visitor_of
from games.rated import ladder
from games.rated.models import RATED, RatedGame
from games.rated.scale import PROVISIONAL_GAMES
from games.rated.starting import start_or_resume, under_way
from games.site.listing import Listing, keep_from_search
from games.words import gettext


@require_http_methods(["GET", "HEAD", "POST"])
def rated_page(request: HttpRequest) -> HttpResponse:
    visitor = visitor_of(request)
    if request.method == "POST":
        return redirect(start_or_resume(visitor=visitor))
    player, circle = visitor.player, visitor.circle
    if player or "among" in request.GET:
        keep_from_search(request)
    groups = ladder.groups_of(player, circle)
    rating = ladder.rating_of(player)
    group = next((each for each in groups if each.key == request.GET.get("among")), None)
    if group is None:
        # A provisional rating is not yet on everyone's ladder.
        others = ladder.ranked(groups[0]).exclude(player=circle.me or 0)
        near = others.exists() or (rating and rating.skill.is_provisional)
        group = groups[0] if near else groups[-1]
    own = RatedGame.objects.filter(rating__player=circle.me or 0).select_related("game")
    context = {
        "rating": rating,
        "under_way": under_way(player),
        "rated": own.exclude(due_at=None, score=None).order_by("-pk").first(),
        "groups": groups,
        "group": group,
        "rungs": [] if Listing.of(request).for_search else ladder.rungs(group, circle),
        "provisional_games": PROVISIONAL_GAMES,
    }
    return render(request, "rated/rated.html", context)


@require_safe
def change(request: HttpRequest, public_id: str) -> HttpResponse:
    """A finished game's page asks until there is one."""
    visitor = visitor_of(request)
    game = find_game(visitor, public_id)
    access.require_watcher(visitor, game)
    if game.mode_key != RATED or not game.over:
        raise Http404(gettext("This game has no result yet."))
    if game.rated.score is None and game.rated.counts:
        return HttpResponse(status=204)
    return render(request, "rated/change.html", {"rated": game.rated, "swap": True})
