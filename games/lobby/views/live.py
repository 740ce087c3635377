"""The page of games under way."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.lobby.live_tables import tiles
from games.players.visitors import visitor_of


@require_safe
def live_page(request: HttpRequest) -> HttpResponse:
    return render(request, "lobby/live.html", tiles(visitor_of(request)))
