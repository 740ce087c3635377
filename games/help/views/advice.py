"""Hints, the win chance, and "Can I still win?"."""

from collections.abc import Callable

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from games.engines.pool import Unavailable
from games.help import advice
from games.help.advice import Advice
from games.play import access
from games.play.finding import find_game
from games.play.partials import snapshot_html
from games.players.visitors import visitor_of
from games.site.fragments import fragment
from games.site.replies import repeatable, wants_page
from games.supply.shelves import is_proved


@repeatable
@require_POST
def chance(request: HttpRequest, public_id: str) -> HttpResponse:
    visitor = visitor_of(request)
    game = find_game(visitor, public_id)
    visitor.spend("solver")
    try:
        found = advice.win_chance(visitor=visitor, game=game)
    except Unavailable:
        return HttpResponse(status=204)
    context = {"chance": found, "proved": is_proved(game), "game": game}
    return HttpResponse(fragment("help/chance.html", context))


@repeatable
@require_POST
def advise(request: HttpRequest, public_id: str, ask: Callable[..., Advice]) -> HttpResponse:
    visitor = visitor_of(request)
    game = find_game(visitor, public_id)
    access.require_owner(visitor, game)
    # A page that another has overtaken gets the board that the answer is about.
    behind = request.POST.get("shown", str(game.version)) != str(game.version)
    board = snapshot_html(game) if behind else ""
    if behind and game.over:
        return HttpResponse(board)
    visitor.spend("solver")
    try:
        answer = ask(visitor=visitor, game=game)
    except Unavailable as reason:
        answer = Advice(str(reason))
    if wants_page(request):
        messages.info(request, answer.text)
        return redirect(game)
    context = {"advice": answer, "version": game.version, "game": game, "mode": game.mode}
    return HttpResponse(board + fragment("help/advice.html", context | game.mode.context(visitor)))
