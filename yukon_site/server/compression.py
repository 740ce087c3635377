"""Django's gzip, with a short way for the reply to a move."""

import zlib
from typing import Any

from django.http import HttpRequest
from django.middleware.gzip import GZipMiddleware
from django.utils.cache import patch_vary_headers

from games.site.replies import is_htmx
from yukon_site.server.limits import is_move

# A gzip stream with a window of 4 KB. Clearing the usual 256 KB of tables costs more than the work.
_WINDOW, _TABLES = 16 + 12, 4


class Compression(GZipMiddleware):
    def process_response(self, request: HttpRequest, response: Any) -> Any:
        accepted = "gzip" in request.META.get("HTTP_ACCEPT_ENCODING", "")
        if not (accepted and is_move(request.path) and is_htmx(request)):
            return super().process_response(request, response)
        # It holds no secret, so it needs none of Django's padding against BREACH.
        packer = zlib.compressobj(wbits=_WINDOW, memLevel=_TABLES)
        response.content = packer.compress(response.content) + packer.flush()
        response.headers["Content-Length"] = len(response.content)
        response.headers["Content-Encoding"] = "gzip"
        patch_vary_headers(response, ["Accept-Encoding"])
        return response
