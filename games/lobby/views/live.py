"""The page of games under way, and the replay that stands in for them."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.lobby.exhibits import exhibits
from games.lobby.live_tables import exhibit_context, tiles
from games.players.visitors import visitor_of
from games.races.invitations import friends_races
from games.rules.variants import VARIANTS
from games.table.replays import replay_context


@require_safe
def live_page(request: HttpRequest) -> HttpResponse:
    groups = tiles(visitor_of(request))
    context = {
        **groups,
        **exhibit_context(groups),
        "open_races": friends_races(visitor_of(request)),
    }
    return render(request, "lobby/live.html", context)


@require_safe
def exhibit_page(request: HttpRequest) -> HttpResponse:
    by_index = {str(index): record for index, record in enumerate(exhibits())}
    record = by_index.get(request.GET.get("game", ""), exhibits()[0])
    context = {"variant": VARIANTS["yukon"], "number": record.number}
    return render(
        request, "lobby/exhibit.html", context | replay_context(request, record, opens_at=0)
    )
