"""A player's name and preferences."""

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from games.players.details import rename, save_preferences
from games.players.names import BadName
from games.players.preferences import SWITCHES, THEMES, Preferences
from games.players.repeats import repeatable
from games.players.visitors import visitor_of
from games.site.fragments import notice_html
from games.site.replies import local_redirect, wants_page


@repeatable
@require_POST
def name(request: HttpRequest) -> HttpResponse:
    try:
        player = rename(visitor=visitor_of(request), name=request.POST.get("name", ""))
        does = "play, and sign in," if player.account_id else "play"
        text, status = f"You now {does} as {player.name}.", 200
    except BadName as error:
        text, status = str(error), 422
    if not wants_page(request):
        return HttpResponse(notice_html(text), status=status)
    messages.info(request, text)
    return local_redirect(request)


@repeatable
@require_POST
def preferences(request: HttpRequest) -> HttpResponse:
    theme = request.POST.get("theme", "system")
    if theme not in THEMES:
        raise BadRequest(f"'theme' must be one of {', '.join(THEMES)}.")
    chosen = Preferences(theme, **{key: key in request.POST for key in SWITCHES})
    save_preferences(visitor=visitor_of(request), preferences=chosen)
    return local_redirect(request) if wants_page(request) else HttpResponse(status=204)
