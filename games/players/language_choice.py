"""Which language a request or a socket is answered in."""

from contextlib import suppress
from functools import lru_cache, partial
from typing import Any
from urllib.parse import parse_qs

from django.conf import settings
from django.db import Error
from django.http import HttpRequest, HttpResponse, parse_cookie
from django.utils import translation

from games.live.hub import hub
from games.players.visitors import Visitor, visitor_of
from games.site.languages import language_of_link
from games.site.replies import View, wants_page

_LONGEST_WISH = 500


def in_their_language(get_response: View) -> View:
    """Middleware. A page is in the player's chosen language, or else in the browser's.

    A script asks for its page's language in `Accept-Language`, so a move needs no lookup.
    """

    def middleware(request: HttpRequest) -> HttpResponse:
        asked = request.META.get("HTTP_ACCEPT_LANGUAGE", "")[:_LONGEST_WISH]
        # A crawler asks for no language, and gets the link's.
        asked = asked.strip(" *") or language_of_link(request)
        language = _chosen(request) or _nearest(asked, settings.LANGUAGE_CODE)
        translation.activate(language)
        try:
            response = get_response(request)
        finally:
            translation.deactivate()
        response.headers["Content-Language"] = language
        return response

    return middleware


def sockets_in_their_language(sockets: Any) -> Any:
    """The same for sockets. A script can give one no header, so it names its page's language in
    the address. One that names none is answered as a page would be."""

    async def middleware(scope: dict[str, Any], receive: Any, send: Any) -> None:
        headers = {name: value.decode("latin-1") for name, value in scope["headers"]}
        language = parse_qs(scope["query_string"].decode("latin-1")).get("language", [""])[0]
        if language not in dict(settings.LANGUAGES):
            visitor, language = Visitor(parse_cookie(headers.get(b"cookie", ""))), ""
            if visitor.has_cookie:
                looking = partial(_preferred, visitor)
                language = await hub.thread.run(_preferred, scope["path"], looking)
        asked = headers.get(b"accept-language", "")[:_LONGEST_WISH]
        # It holds for this socket's tasks, and for what they do on threads.
        translation.activate(language or _nearest(asked, settings.LANGUAGE_CODE))
        await sockets(scope, receive, send)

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
        return _preferred(visitor)
    return ""


def _preferred(visitor: Visitor) -> str:
    with suppress(Error):
        if (language := visitor.preferences.language) in dict(settings.LANGUAGES):
            return language
    return ""
