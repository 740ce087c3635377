"""Asking for help, and coming by a call's link."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.views.decorators.http import require_http_methods

from games.play import access
from games.play.finding import find_game
from games.players.name_field import refused_name, take_name
from games.players.names import BadName
from games.players.visitors import visitor_of
from games.site.fragments import notice_html
from games.site.replies import is_htmx
from games.suggestions import calls
from games.suggestions.access import helpers_of, may_suggest, require_asker
from games.suggestions.models import Helping
from games.words import gettext


@require_http_methods(["GET", "HEAD", "POST"])
def ask(request: HttpRequest, public_id: str) -> HttpResponse:
    """A dialog's contents, or with scripts off a page."""
    visitor = visitor_of(request)
    game = find_game(visitor, public_id)
    require_asker(visitor, game)
    said, status = "", 200
    if request.method == "POST":
        chosen = set(request.POST.getlist("friend"))
        chosen &= {each.player.public_id for each in calls.friends_to_ask(visitor, game)}
        if "by_name" in request.POST and not chosen:
            said, status = gettext("Nobody has been asked. Choose a friend from the list."), 422
        else:
            game = calls.ask_for_help(visitor=visitor, public_id=public_id, friends=chosen)
            said = gettext("Your call for help has been sent.") if chosen else ""
        if not is_htmx(request):
            if said:
                messages.info(request, said)
            return redirect(request.path)
    helping = Helping.of(game)
    context = {
        "game": game,
        "helping": helping,
        "friends": calls.friends_to_ask(visitor, game),
        "helpers": [] if helping.muted else helpers_of(game),
    }
    if not is_htmx(request):
        return render(request, "suggestions/ask.html", context)
    html = render_to_string("suggestions/asking.html", context, request)
    return HttpResponse(html + (said and notice_html(said)), status=status)


@require_http_methods(["GET", "HEAD", "POST"])
def call(request: HttpRequest, code: str) -> HttpResponse:
    visitor, form = visitor_of(request), {}
    game = calls.called_game(visitor, code)
    if game.over or access.owns(visitor, game) or may_suggest(visitor, game):
        return redirect(game)
    if request.method == "POST":
        try:
            take_name(request)
            return redirect(calls.come_to_help(visitor=visitor, code=code))
        except BadName as problem:
            form = refused_name(request, problem)
    context = {"game": game, "mode": game.mode, **form}
    return render(request, "suggestions/call.html", context, status=422 if form else 200)
