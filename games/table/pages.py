"""The page around a board, for its player and for spectators."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.play import access
from games.play.board import Board
from games.play.feeds import ProgressFeed
from games.play.finding import begun_on
from games.play.markup import board_html
from games.play.models import Game
from games.play.partials import status_html
from games.play.publishing import CHEERS
from games.players.visitors import visitor_of
from games.table.results import friends_results
from games.table.sharing import links_to_share


def game_context(request: HttpRequest, game: Game) -> dict[str, Any]:
    visitor = visitor_of(request)
    own = access.owns(visitor, game)
    return {
        "game": game,
        "variant": game.deal.rules,
        "mode": game.mode,
        "viewer": visitor,
        "own": own,
        "reviewable": not game.mode.review_refusal(visitor),
        "may_follow": not own and visitor.circle.may_find(game.player),
        "shares": links_to_share(game, own=own),
        "friends_results": friends_results(visitor, game),
        **game.mode.context(visitor),
    }


def board_context(game: Game) -> dict[str, Any]:
    position = game.step.position
    return {
        "board": board_html(Board.of(position)),
        "status": status_html(game, position, swap=False),
    }


def table_page(request: HttpRequest, game: Game) -> HttpResponse:
    visitor = visitor_of(request)
    if game.pk is None:
        game.assisted = game.mode.starts_assisted(visitor.player)
    context = game_context(request, game) | board_context(game)
    if context["own"]:
        context["under_way"] = None if game.pk else begun_on(game.deal, visitor.player)
        context["browser_id"] = visitor.browser_id
        return render(request, "table/play.html", context)
    return render(request, "table/watch.html", context | {"cheers": CHEERS})


def progress_page(request: HttpRequest, game: Game) -> HttpResponse:
    """A game on a sealed deal, for someone who may not see its cards."""
    context = game_context(request, game) | {"status": status_html(game, swap=False)}
    context["premise"] = ProgressFeed.premise(game, with_cards=False)
    return render(request, "table/progress.html", context)
