"""The requests that a board makes. docs/protocol.md describes them."""

import re

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from games import rates
from games.play import access, commands, publishing, starting
from games.play.commands import Reception
from games.play.finding import find_game
from games.play.partials import Change, Status, snapshot_html
from games.players.friends import require_good_standing
from games.players.visitors import visitor_of
from games.site.forms import chosen
from games.site.fragments import notice_html
from games.site.replies import repeatable, wants_page
from games.words import gettext

_COMMAND_ID = re.compile(r"[!-~]{1,64}")
_STATUS = {Reception.REPEATED: 200, Reception.STALE: 409, Reception.REFUSED: 422}


@repeatable
@require_POST
def move(request: HttpRequest, public_id: str) -> HttpResponse:
    command_id, visitor = _posted_id(request), visitor_of(request)
    rates.spend("moves", visitor.token)
    form = request.POST
    origin = commands.Origin(form.get("player", ""), form.get("browser", ""), form.get("after"))
    if origin.after and not _COMMAND_ID.fullmatch(origin.after):
        raise BadRequest(gettext("That request is unreadable."))
    try:
        reception, game, before, after, reason = commands.submit(
            visitor=visitor,
            public_id=public_id,
            command_id=command_id,
            version=posted_version(request),
            text=form.get("move", ""),
            ms=_posted_ms(request),
            origin=origin,
        )
    except Http404 as error:
        if not origin.player:
            raise
        # Its own player is asking, so no later try could find the game.
        return answer(request, notice_html(str(error)), 404)
    if after:
        html = publishing.publish(game, Change.of_move(game, before, after))
    else:
        html = snapshot_html(game) + notice_html(reason) if reason else snapshot_html(game)
    if wants_page(request):
        if reason:
            messages.error(request, reason)
        return redirect(game)
    response = answer(request, html, _STATUS.get(reception, 200))
    if game.public_id != public_id:
        response["Yukon-Branch"] = game.get_absolute_url()
    if game.pk and form.get("player") == "":
        response["Yukon-Player"] = game.player.public_id
    return response


def answer(request: HttpRequest, html: str, status: int = 200) -> HttpResponse:
    """The game's own last word on a command. Only this lets a browser forget the command."""
    return HttpResponse(html, status=status, headers={"Yukon-Answers": _posted_id(request)})


@repeatable
@require_POST
def open_game(request: HttpRequest, public_id: str) -> HttpResponse:
    game = starting.open_game(visitor=visitor_of(request), public_id=public_id)
    return redirect(game) if wants_page(request) else HttpResponse(status=204)


@repeatable
@require_POST
def clock(request: HttpRequest, public_id: str) -> HttpResponse:
    version = posted_version(request)
    game = commands.set_clock(
        visitor=visitor_of(request),
        public_id=public_id,
        version=version,
        running=request.POST.get("running") == "1",
        ms=_posted_ms(request),
    )
    # With no move yet, a racer's table may still be face down.
    if version != game.version or (game.timed and not version):
        return HttpResponse(snapshot_html(game))
    change = Change(Status.of(game, game.step.position))
    return HttpResponse(publishing.publish(game, change) if game.pk else change.html())


@repeatable
@require_POST
def cheer(request: HttpRequest, public_id: str) -> HttpResponse:
    visitor = visitor_of(request)
    game = find_game(visitor, public_id)
    access.require_watcher(visitor, game)
    key = chosen(request, "cheer", publishing.CHEERS)
    if visitor.player:
        require_good_standing(visitor.player)
        rates.spend("cheers", visitor.player.pk)
    else:
        visitor.spend("cheers")
    publishing.cheer(game, key, visitor.player)
    return redirect(game) if wants_page(request) else HttpResponse(status=204)


def _posted_id(request: HttpRequest) -> str:
    command_id = request.POST.get("id", "")
    if not _COMMAND_ID.fullmatch(command_id):
        raise BadRequest(gettext("'id' must be 1 to 64 ASCII characters, new for each command."))
    return command_id


def posted_version(request: HttpRequest) -> int:
    version = request.POST.get("version", "")
    if not re.fullmatch("[0-9]{1,9}", version):
        raise BadRequest(gettext("'version' must be the number of entries in the game's history."))
    return int(version)


def _posted_ms(request: HttpRequest) -> int | None:
    ms = request.POST.get("ms", "")
    if not re.fullmatch("[0-9]{0,12}", ms):
        raise BadRequest(
            gettext("'ms' must be the whole milliseconds played so far, or be left out.")
        )
    return int(ms) if ms else None
