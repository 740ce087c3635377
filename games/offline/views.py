"""Packing deals, and what the browser keeps for when it has no connection."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from games.play.models import Game
from games.play.starting import offer_game
from games.players.visitors import visitor_of
from games.rules.variants import VARIANTS
from games.supply.shelves import casual_numbers
from games.table.pages import table_page

PACK_SIZE = 10


@require_safe
def first_deal(request: HttpRequest) -> HttpResponse:
    """Its page fetches the others."""
    games = _offers(request, 1)
    return table_page(request, games[0]) if games else render(request, "offline/preparing.html")


@require_safe
def deals(request: HttpRequest) -> HttpResponse:
    """More than a pack holds, since the browser may have some of them already."""
    offers = [
        {"address": game.get_absolute_url(), "deal": game.deal.link}
        for game in _offers(request, 2 * PACK_SIZE)
    ]
    return JsonResponse({"size": PACK_SIZE, "offers": offers})


@require_safe
@cache_control(no_cache=True)
def worker(request: HttpRequest) -> HttpResponse:
    """It can serve only the addresses below its own, so it is not among the static files."""
    scripts = settings.STATICFILES_DIRS[0] / "js"
    script = b"".join((scripts / app / "worker.js").read_bytes() for app in ("offline", "push"))
    return HttpResponse(script, content_type="text/javascript")


def _offers(request: HttpRequest, most: int) -> list[Game]:
    """Of the variant that is asked for, or else the one played last."""
    visitor, variant = visitor_of(request), request.GET.get("variant", "")
    if variant not in VARIANTS:
        latest = visitor.player and visitor.player.games.order_by("-touched_at").first()
        variant = latest.deal.variant if latest else "yukon"
    numbers = casual_numbers(variant, None, visitor.player, most)
    return [offer_game(visitor, variant, number, packed=True) for number in numbers]
