"""Suggesting a move, and answering. docs/protocol.md describes the first."""

import re

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods, require_POST

from games import rates, rules
from games.play import access
from games.play.finding import find_game
from games.play.partials import board_html
from games.play.views import posted_version
from games.players.visitors import visitor_of
from games.site.fragments import fragment, notice_html
from games.site.replies import repeatable, wants_page
from games.suggestions import answers, suggesting
from games.suggestions.access import require_help, require_helper
from games.suggestions.showing import panel
from games.transactions import writing
from games.words import gettext

_WINDOW = re.compile("[0-9a-z]{0,20}")


@repeatable
@require_POST
def suggest(request: HttpRequest, public_id: str) -> HttpResponse:
    visitor = visitor_of(request)
    require_helper(visitor, find_game(visitor, public_id))
    rates.spend("suggestions", visitor.circle.me)
    version, text = posted_version(request), request.POST.get("move", "")
    try:
        suggesting.suggest(visitor=visitor, public_id=public_id, version=version, text=text)
    except (suggesting.Overtaken, rules.RulesError) as refusal:
        game = find_game(visitor, public_id)
        if wants_page(request):
            messages.error(request, str(refusal))
            return redirect(game)
        status = 409 if isinstance(refusal, suggesting.Overtaken) else 422
        return HttpResponse(board_html(game) + notice_html(str(refusal)), status=status)
    return _as_it_stands(request, public_id)


@repeatable
@require_http_methods(["GET", "HEAD", "POST"])
def suggestions(request: HttpRequest, public_id: str) -> HttpResponse:
    if request.method == "POST":
        _answer(request, public_id)
    return _as_it_stands(request, public_id)


def _answer(request: HttpRequest, public_id: str) -> None:
    form = request.POST
    with writing():
        helping = answers.own_helping(visitor_of(request), public_id)
        if "agree" in form:
            answers.agree(helping)
        elif "mute" in form:
            answers.mute(helping)
        elif "pass" in form:
            answers.pass_over(helping, form["pass"].replace("\0", ""))
        elif ("let" in form or "stop" in form) and _WINDOW.fullmatch(form.get("window", "")):
            answers.let_play(helping, form.get("let"), form.get("window", ""))
        else:
            raise BadRequest(gettext("That request is unreadable."))


def _as_it_stands(request: HttpRequest, public_id: str) -> HttpResponse:
    visitor = visitor_of(request)
    game = find_game(visitor, public_id)
    require_help(game) if access.owns(visitor, game) else require_helper(visitor, game)
    if wants_page(request):
        return redirect(game)
    return HttpResponse(fragment("suggestions/panel.html", panel(visitor, game) or {}))
