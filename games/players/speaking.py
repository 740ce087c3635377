"""Which language a request is answered in."""

from contextlib import suppress

from django.conf import settings
from django.db import Error
from django.http import HttpRequest, HttpResponse
from django.utils import translation

from games.players.visitors import COOKIE, Visitor, visitor_of
from games.site.replies import View, wants_page


def in_their_language(get_response: View) -> View:
    """Middleware. A page is in the player's chosen language, or else in the browser's.

    A script asks for its page's language in `Accept-Language`, so a move needs no lookup.
    """

    def middleware(request: HttpRequest) -> HttpResponse:
        language = _chosen(request) or translation.get_language_from_request(request)
        translation.activate(language)
        try:
            response = get_response(request)
        finally:
            translation.deactivate()
        response.headers["Content-Language"] = language
        return response

    return middleware


def _chosen(request: HttpRequest) -> str:
    if COOKIE in request.COOKIES and wants_page(request):
        # A form may have to wait for its twin, and its view must then see what that one did.
        visitor = Visitor(request.COOKIES) if request.method == "POST" else visitor_of(request)
        with suppress(Error):
            if (language := visitor.preferences.language) in dict(settings.LANGUAGES):
                return language
    return ""
