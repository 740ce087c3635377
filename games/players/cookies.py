"""Giving a browser its token, in such a way that no reply can take a player from it.

A browser may hold a cookie and not send it, and a reply may arrive after a later one. So a token
that is made for a stranger goes under a name of its own, and `COOKIE`, which outranks that, is set
only when a browser becomes a player or changes hands, and then once a day.
"""

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from games.players.visitors import COOKIE, FIRST_COOKIE, Visitor
from games.site.replies import View, is_htmx, is_navigation

_A_YEAR = 366 * 24 * 3600


def guest_cookie(get_response: View) -> View:
    """Middleware."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        visitor: Visitor | None = vars(request).get("visitor")
        if visitor is None:
            return response
        if page := _is_page(request, response):
            visitor.note_zone()
        if visitor.token_changed or (page and _is_due(visitor)):
            _set(response, COOKIE, visitor.token)
            if FIRST_COOKIE in request.COOKIES:
                response.delete_cookie(FIRST_COOKIE, samesite="Lax")
        elif page and not visitor.settled:
            _set(response, FIRST_COOKIE, visitor.token)
        return response

    return middleware


def _is_due(visitor: Visitor) -> bool:
    """Once a day, and when the reply to a player's first write was lost."""
    return visitor.note_visit() or (not visitor.settled and visitor.player is not None)


def _is_page(request: HttpRequest, response: HttpResponse) -> bool:
    """Whether a person or a program is being shown a page of their own, which no cache keeps."""
    for_a_script = is_htmx(request) or (
        "Sec-Fetch-Dest" in request.headers and not is_navigation(request)
    )
    return (
        request.method == "GET"
        and not for_a_script
        and response.status_code == 200
        and response.get("Content-Type", "").startswith("text/html")
        and "Cache-Control" not in response
    )


def _set(response: HttpResponse, name: str, token: str) -> None:
    secure = settings.SESSION_COOKIE_SECURE
    response.set_cookie(name, token, _A_YEAR, secure=secure, httponly=True, samesite="Lax")
