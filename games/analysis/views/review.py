"""A finished game's review, trying again from its turning point, and watching a win."""

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from games import rates
from games.analysis import reviews
from games.analysis.pool import Unavailable
from games.play import access
from games.play.finding import find_game
from games.play.models import Game
from games.play.starting import start_game
from games.players.repeats import repeatable
from games.players.visitors import visitor_of
from games.site.replies import wants_page
from games.table.pages import game_context
from games.table.replays import replay_context


@repeatable
@require_POST
def review(request: HttpRequest, public_id: str) -> HttpResponse:
    game, problem = _visible_game(request, public_id), ""
    rates.spend("solver", rates.address_of(request))
    try:
        reviews.review(game)
    except Unavailable as reason:
        problem = str(reason)
    if wants_page(request):
        if problem:
            messages.info(request, problem)
        return redirect(game)
    context = game_context(request, game) | {"findings": reviews.findings(game), "problem": problem}
    context |= replay_context(request, game, opens_at=game.version)
    return render(request, "analysis/review_reply.html", context)


@require_POST
def retry(request: HttpRequest, public_id: str) -> HttpResponse:
    game = _visible_game(request, public_id)
    start = _findings(game).position
    return redirect(
        start_game(visitor=visitor_of(request), deal=game.deal, start=start, assisted=True)
    )


@require_safe
def watch_a_win(request: HttpRequest, public_id: str) -> HttpResponse:
    game = _visible_game(request, public_id)
    found = _findings(game)
    assert found.win
    context = game_context(request, game) | {"moves_kept": found.moves_before}
    context |= replay_context(request, found.win, opens_at=found.before)
    return render(request, "analysis/win.html", context)


def _visible_game(request: HttpRequest, public_id: str) -> Game:
    visitor = visitor_of(request)
    game = find_game(visitor, public_id)
    access.require_cards(visitor, game)
    if refusal := game.mode.help_refusal():
        raise PermissionDenied(refusal)
    return game


def _findings(game: Game) -> reviews.Findings:
    found = reviews.findings(game)
    if not found or not found.win:
        raise Http404("No winning line is known for this game. Open its review first.")
    return found
