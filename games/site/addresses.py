"""Addresses as people retype them: with capitals, or with a slash too many."""

from django.http import HttpRequest
from django.urls import is_valid_path
from django.utils.encoding import escape_uri_path, iri_to_uri

_LONGEST = 300


def intended_address(request: HttpRequest) -> str | None:
    """The address that a page request with no route meant, if one differs only in that way."""
    if request.method not in ("GET", "HEAD") or len(request.path) > _LONGEST:
        return None
    # Dropping empty parts also keeps "//elsewhere.example" on this site.
    first, _, rest = "/".join(filter(None, request.path.split("/"))).partition("/")
    # A later part may be a code whose case matters, so it is lowered only as a last resort.
    for tail in (rest, rest.lower()):
        path = f"/{first.lower()}/{tail}".rstrip("/") or "/"
        if path != request.path and is_valid_path(path):
            query = iri_to_uri(request.META.get("QUERY_STRING", ""))
            return escape_uri_path(path) + (f"?{query}" if query else "")
    return None
