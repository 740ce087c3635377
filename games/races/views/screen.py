"""The page for a television, and the replay that it plays after each round."""

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.play.board import Board
from games.play.markup import board_html
from games.play.replay import Replay
from games.players.visitors import visitor_of
from games.races.changes import find_race
from games.races.scoresheet import Scoresheet
from games.races.screen.acts import Programme
from games.races.screen.feeds import screen_context
from games.races.standings import Standings
from games.rules import deal
from games.rules.variants import Variant
from games.words import gettext


@require_safe
def screen(request: HttpRequest, public_id: str) -> HttpResponse:
    sheet, circle = Scoresheet(find_race(public_id)), visitor_of(request).circle
    context = screen_context(sheet, circle.shunned, hosting=Standings(sheet, circle).hosting)
    context["board"] = board_html(_bare_board(sheet.race.rules))
    return render(request, "races/screen/screen.html", context)


@require_safe
def replay(request: HttpRequest, public_id: str) -> HttpResponse:
    programme = Programme(Scoresheet(find_race(public_id)), visitor_of(request).circle.shunned)
    if programme.act.name != "replay" or programme.game is None:
        raise Http404(gettext("The screen is showing no replay just now."))
    played = Replay.of_game(programme.game, programme.game.version)
    return JsonResponse({"cards": played.cards_html(), "script": played.script()})


def _bare_board(variant: Variant) -> Board:
    """Its piles, for replays to fill."""
    _, *groups = Board.of(deal(variant.key, 1))
    bare = (tuple(pile._replace(down=0, cards=()) for pile in group) for group in groups)
    return Board(variant, *bare)
