"""The headers that every page and partial carries."""

from contextlib import suppress

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse

from games.site.replies import View

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; manifest-src 'self'; form-action 'self'; base-uri 'none'; "
    "frame-ancestors 'none'"
)


def policy_headers(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        # Django's debug pages are styled inline.
        if not (settings.DEBUG and response.status_code in (404, 500)):
            response.headers["Content-Security-Policy"] = _POLICY
        # Pages are personal, and the Back button must not bring back an old board.
        response.headers.setdefault("Cache-Control", "no-store")
        # Scripts tell our replies from a tunnel's or a proxy's by this. At a wrong address the site
        # is as good as away.
        with suppress(DisallowedHost):
            request.get_host()
            response.headers["Yukon"] = settings.RELEASE
        return response

    return middleware
