"""A game's own address: play for its owner, live for others, a replay once it is over."""

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from games.play import access
from games.play.finding import find_game
from games.play.records import record_of
from games.players.visitors import visitor_of
from games.site.fragments import in_slot
from games.table.pages import game_context, progress_page, table_page
from games.table.replays import replay_context
from games.table.results import personal_best
from games.words import gettext


@require_safe
def game_page(request: HttpRequest, public_id: str) -> HttpResponse:
    visitor = visitor_of(request)
    game = find_game(visitor, public_id)
    access.require_watcher(visitor, game)
    if not access.may_see_cards(visitor, game):
        return progress_page(request, game)
    if not game.over:
        return table_page(request, game)
    context = game_context(request, game) | personal_best(game)
    context |= replay_context(request, game, opens_at=game.version)
    return render(request, [*in_slot("finished"), "table/finished.html"], context)


@require_safe
def result(request: HttpRequest, public_id: str) -> HttpResponse:
    visitor = visitor_of(request)
    game = find_game(visitor, public_id)
    access.require_watcher(visitor, game)
    if not game.over:
        raise Http404(gettext("This game has no result yet."))
    context = game_context(request, game) | personal_best(game)
    return render(request, "table/panels/result.html", context)


@require_POST
def restart(request: HttpRequest, public_id: str) -> HttpResponse:
    """The same cards again, in a new game. The old one stays as it is."""
    visitor = visitor_of(request)
    game = find_game(visitor, public_id)
    access.require_owner(visitor, game)
    if refusal := game.mode.restart_refusal():
        raise PermissionDenied(refusal)
    untouched = game.version == 0 and not game.over
    return redirect(game if untouched else game.mode.restart(visitor))


@require_safe
def record(request: HttpRequest, public_id: str) -> HttpResponse:
    visitor = visitor_of(request)
    game = find_game(visitor, public_id)
    access.require_watcher(visitor, game)
    if game.deal.sealed:
        raise PermissionDenied(
            gettext("You can download this game once its cards are no longer secret.")
        )
    if not game.over:
        raise PermissionDenied(
            gettext("A record shows every card, so it waits until the game is over.")
        )
    name = f"{game.deal.variant}-{game.deal.number or 'layout'}.txt"
    return HttpResponse(
        str(record_of(game)),
        content_type="text/plain; charset=utf-8",
        headers={"Content-Disposition": f'attachment; filename="{name}"'},
    )
