"""Limits that hold for every route."""

from django.conf import settings
from django.core.exceptions import BadRequest, RequestDataTooBig
from django.http import HttpRequest, HttpResponse

from games import rates
from games.players.visitors import visitor_of
from games.site.errors import too_fast
from games.site.replies import View
from games.words import gettext


def is_move(path: str) -> bool:
    return path.startswith("/game/") and path.endswith("/move")


def request_limits(get_response: View) -> View:
    """The size of a body, since Django's own limit leaves uploaded files out, and the rate of
    writes from one address. Moves are frequent, and have a limit for each player instead."""

    def middleware(request: HttpRequest) -> HttpResponse:
        length = request.headers.get("Content-Length", "")
        if length.isdecimal() and int(length) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            raise RequestDataTooBig
        if _has_stray_percent_signs(request):
            raise BadRequest(
                gettext("That form has % signs that escape nothing. Write each as %25.")
            )
        if request.method == "POST" and not is_move(request.path):
            try:
                visitor_of(request).spend("writes")
            except rates.TooFast as error:
                return too_fast(request, error)
        return get_response(request)

    return middleware


def _has_stray_percent_signs(request: HttpRequest) -> bool:
    """More than a sound form could hold. Decoding a million of them would stop every thread."""
    if request.content_type != "application/x-www-form-urlencoded":
        return False
    return request.body.count(b"%") > max(len(request.body) // 3, 1000)
