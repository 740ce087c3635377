"""Django's middleware, with a short way through it for a script's move: most requests are."""

import zlib
from typing import Any

from django.contrib.auth.middleware import AuthenticationMiddleware
from django.contrib.messages.middleware import MessageMiddleware
from django.contrib.sessions.middleware import SessionMiddleware
from django.http import HttpRequest
from django.middleware.gzip import GZipMiddleware
from django.utils.cache import patch_vary_headers
from django.utils.deprecation import MiddlewareMixin

from yukon_site.server.limits import is_move

# A gzip stream with a window of 4 KB. Clearing the usual 256 KB of tables costs more than the work.
_WINDOW, _TABLES = 16 + 12, 4


def _is_scripted_move(request: HttpRequest) -> bool:
    """Its reply is always a fragment, even if it is an error."""
    return request.META.get("HTTP_HX_REQUEST") == "true" and is_move(request.path)


class _ForPages(MiddlewareMixin):
    def __call__(self, request: HttpRequest) -> Any:
        return (
            self.get_response(request) if _is_scripted_move(request) else super().__call__(request)
        )


class Sessions(_ForPages, SessionMiddleware):
    pass


class Authentication(_ForPages, AuthenticationMiddleware):
    pass


class Messages(_ForPages, MessageMiddleware):
    pass


class Compression(GZipMiddleware):
    def process_response(self, request: HttpRequest, response: Any) -> Any:
        accepted = "gzip" in request.META.get("HTTP_ACCEPT_ENCODING", "")
        if not (accepted and _is_scripted_move(request)):
            return super().process_response(request, response)
        # It holds no secret, so it needs none of Django's padding against BREACH.
        packer = zlib.compressobj(wbits=_WINDOW, memLevel=_TABLES)
        response.content = packer.compress(response.content) + packer.flush()
        response.headers["Content-Length"] = len(response.content)
        response.headers["Content-Encoding"] = "gzip"
        patch_vary_headers(response, ["Accept-Encoding"])
        return response
