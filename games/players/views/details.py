"""A player's name and preferences."""

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from games.players.details import rename, save_preferences
from games.players.looks import LOOKS
from games.players.names import BadName
from games.players.preferences import SWITCHES, Preferences
from games.players.visitors import visitor_of
from games.site.forms import chosen
from games.site.fragments import notice_html
from games.site.replies import local_redirect, repeatable, stored_settings, wants_page
from games.words import gettext


@repeatable
@require_POST
def name(request: HttpRequest) -> HttpResponse:
    try:
        player = rename(visitor=visitor_of(request), name=request.POST.get("name", ""))
        if player.account_id:
            text = gettext("You now play, and sign in, as {name}.", name=player.name)
        else:
            text = gettext("You now play as {name}.", name=player.name)
        status = 200
    except BadName as error:
        text, status = str(error), 422
    if not wants_page(request):
        return HttpResponse(notice_html(text), status=status)
    messages.info(request, text)
    return local_redirect(request)


@repeatable
@require_POST
def preferences(request: HttpRequest) -> HttpResponse:
    stored = save_preferences(visitor=visitor_of(request), changes=_changes(request))
    if wants_page(request):
        return local_redirect(request)
    if "only" not in request.POST:
        return HttpResponse(status=204)
    switches = {key: "on" if key in stored.switched_on else "off" for key in SWITCHES}
    return stored_settings(stored.looks | switches)


@repeatable
@require_POST
def language(request: HttpRequest) -> HttpResponse:
    """A form of its own, since the page has to be loaded again."""
    code = chosen(request, "language", ["", *dict(settings.LANGUAGES)])
    save_preferences(visitor=visitor_of(request), changes={"language": code})
    return (
        stored_settings({"language": code}) if "only" in request.POST else local_redirect(request)
    )


def _changes(request: HttpRequest) -> dict[str, str | bool]:
    """A script lists the `only` fields that it means. A plain form says what it had `shown`."""
    form, usual = request.POST, Preferences().looks
    sent: dict[str, str | bool] = {key: form.get(key, "off") != "off" for key in SWITCHES}
    sent |= {look: chosen(request, look, LOOKS[look], usual[look]) for look in LOOKS}
    if "only" in form:
        return {key: sent[key] for key in form.get("only", "").split() if key in sent}
    if "shown" in form:
        shown = form.get("shown", "").split()
        looks = usual | {look: each for look in LOOKS for each in shown if each in LOOKS[look]}
        before = {key: key in shown for key in SWITCHES} | looks
        return {key: value for key, value in sent.items() if value != before[key]}
    return sent
