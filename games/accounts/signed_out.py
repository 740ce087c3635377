"""A device that was signed out from elsewhere is asked who it is, and not made a stranger.

An iPhone's home-screen app is such a device: it holds a copy of Safari's token, which ends when
Safari registers or signs in. It cannot be told from a browser that planted the token, so it gets
nothing of the player's until it has shown a code, a key or the password.
"""

from urllib.parse import urlsplit

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.deprecation import MiddlewareMixin

from games.players.visitors import SignedOut, visitor_of
from games.site.errors import database_away
from games.site.replies import is_navigation, wants_page

# The ways back in, and of asking for help with them.
_OPEN = {"sign_in", "transfer", "sign_out", "ask_for_reset", "reset", "feedback"}


class AskToSignIn(MiddlewareMixin):
    def process_view(self, request: HttpRequest, *_: object) -> HttpResponse | None:
        match = request.resolver_match
        if not is_navigation(request) or not match or match.namespace or match.url_name in _OPEN:
            return None
        try:
            return _ask(request) if visitor_of(request).signed_out else None
        except (OperationalError, InterfaceError) as error:
            return database_away(request, error)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return _ask(request) if isinstance(error, SignedOut) and wants_page(request) else None


def _ask(request: HttpRequest) -> HttpResponse:
    """A form is not sent on: its sender comes back to the page that it was on."""
    came_from = urlsplit(request.headers.get("Referer", "")).path
    back = came_from if request.method == "POST" else request.get_full_path()
    return redirect(reverse("sign_in", query={"next": back or "/", "out": 1}))
