"""The page around a board, for its player and for spectators."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.analysis.supply import grade_of
from games.daily.attempts import attempt_of
from games.daily.models import today
from games.pages.occasions import occasion_of
from games.pages.results import friends_results
from games.play import access
from games.play.board import Board
from games.play.markup import board_html
from games.play.models import Game
from games.play.partials import status_html
from games.play.publishing import CHEERS
from games.players.visitors import visitor_of
from games.races.challenges import pace_of, rival_of
from games.races.standings import race_context


def game_context(request: HttpRequest, game: Game) -> dict[str, Any]:
    visitor = visitor_of(request)
    return {
        "game": game,
        "variant": game.deal.rules,
        "occasion": occasion_of(game),
        "own": access.owns(visitor, game),
        "friends_results": friends_results(visitor, game),
    }


def board_context(game: Game) -> dict[str, Any]:
    position = game.step.position
    return {
        "board": board_html(Board.of(position)),
        "status": status_html(game, position, swap=False),
    }


def table_page(request: HttpRequest, game: Game) -> HttpResponse:
    context = game_context(request, game) | board_context(game)
    context |= {"grade": grade_of(game.deal), "help_refusal": access.help_refusal(game)}
    visitor = visitor_of(request)
    if not context["own"]:
        context |= {"cheers": CHEERS, "may_follow": visitor.circle.may_find(game.player)}
        return render(request, "pages/watch.html", context)
    if race := context["occasion"].race:
        context |= race_context(race, visitor)
    elif rival := rival_of(visitor, game):
        context |= {"rival": rival, "pace": pace_of(rival)}
    return render(request, "pages/play.html", context)


def progress_page(request: HttpRequest, game: Game) -> HttpResponse:
    """A game on a sealed deal, for someone who may not see its cards."""
    context = game_context(request, game) | {"status": status_html(game, swap=False)}
    if daily := occasion_of(game).daily:
        context |= {"attempt": attempt_of(visitor_of(request).player, daily), "today": today()}
    return render(request, "pages/progress.html", context)
