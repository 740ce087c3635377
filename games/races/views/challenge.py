""" "Beat my game"."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from games.play.finding import find_game
from games.play.result import Measure
from games.players.name_field import refused_name, take_name
from games.players.names import BadName
from games.players.visitors import visitor_of
from games.races import challenges
from games.table.pages import game_context


@require_http_methods(["GET", "HEAD", "POST"])
def challenge(request: HttpRequest, public_id: str) -> HttpResponse:
    visitor, form = visitor_of(request), {}
    rival = find_game(visitor, public_id)
    challenges.require_open(visitor, rival)
    if request.method == "POST":
        try:
            take_name(request)
            return redirect(challenges.accept_challenge(visitor=visitor, rival=rival))
        except BadName as problem:
            form = refused_name(request, problem)
    context = game_context(request, rival) | form | {"target": rival.result_by(Measure.PROGRESS)}
    return render(request, "races/challenge.html", context, status=422 if form else 200)
