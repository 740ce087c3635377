"""Which language a request is answered in."""

from contextlib import suppress
from functools import lru_cache

from django.conf import settings
from django.db import Error
from django.http import HttpRequest, HttpResponse
from django.utils import translation

from games.players.visitors import Visitor, visitor_of
from games.site.replies import View, wants_page

_LONGEST_WISH = 500


def in_their_language(get_response: View) -> View:
    """Middleware. A page is in the player's chosen language, or else in the browser's.

    A script asks for its page's language in `Accept-Language`, so a move needs no lookup.
    """

    def middleware(request: HttpRequest) -> HttpResponse:
        asked = request.META.get("HTTP_ACCEPT_LANGUAGE", "")[:_LONGEST_WISH]
        language = _chosen(request) or _nearest(asked, settings.LANGUAGE_CODE)
        translation.activate(language)
        try:
            response = get_response(request)
        finally:
            translation.deactivate()
        response.headers["Content-Language"] = language
        return response

    return middleware


@lru_cache(maxsize=512)
def _nearest(accept_language: str, default: str) -> str:
    """Django reads the `default` from the settings. Here it only keeps the cache's keys apart."""
    request = HttpRequest()
    request.META["HTTP_ACCEPT_LANGUAGE"] = accept_language
    return translation.get_language_from_request(request)


def _chosen(request: HttpRequest) -> str:
    if wants_page(request):
        # A form may have to wait for its twin, and its view must then see what that one did.
        visitor = Visitor(request.COOKIES) if request.method == "POST" else visitor_of(request)
        with suppress(Error):
            if (language := visitor.preferences.language) in dict(settings.LANGUAGES):
                return language
    return ""
