"""Errors, as a friendly page for a person and as a notice for the board."""

import re

from django.conf import settings
from django.core.exceptions import BadRequest, DisallowedHost, RequestDataTooBig
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.urls import Resolver404, is_valid_path
from django.utils.deprecation import MiddlewareMixin
from django.utils.encoding import escape_uri_path, iri_to_uri
from django.utils.log import log_response

from games.rates import TooFast
from games.rules.variants import VARIANTS
from games.site.fragments import notice_html
from games.site.replies import is_htmx, wants_page
from games.words import gettext

_LONGEST_ADDRESS = 300
_NAMES_A_VARIANT = re.compile(r"/\w+/\d+|/(daily|rules)/\w+")


class Refusals(MiddlewareMixin):
    """Middleware for the refusals that Django has no handler of its own for."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if response.status_code != 405:
            return response
        page = _error(
            request,
            405,
            gettext("Nothing to show here"),
            gettext("This address is for a button, not a page."),
        )
        page["Allow"] = response["Allow"]
        return page

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, TooFast):
            return too_fast(request, error)
        if isinstance(error, OperationalError | InterfaceError):
            return database_away(request, error)
        return None


def too_fast(request: HttpRequest, error: TooFast) -> HttpResponse:
    response = _error(request, 429, gettext("Not so fast"), str(error))
    response["Retry-After"] = error.seconds
    return response


def database_away(request: HttpRequest, error: Exception) -> HttpResponse:
    text = gettext(
        "The database is away or full. Nothing that was confirmed is lost; try again shortly."
    )
    response = _without_database(request, 503, gettext("Back in a moment"), text)
    response["Retry-After"] = 2
    log_response("The database failed: %s", error, response=response, request=request)
    return response


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        text = gettext("This site does not answer to that host name.")
        if settings.PUBLIC_URL:
            text = _where_the_site_is()
        return _without_database(request, 400, gettext("Wrong address"), text)
    if isinstance(exception, RequestDataTooBig):
        megabytes = round(settings.DATA_UPLOAD_MAX_MEMORY_SIZE / 1e6)
        text = gettext(
            "That is over {megabytes} MB, far more than any game needs.", megabytes=megabytes
        )
    else:
        text = (
            str(exception)
            if isinstance(exception, BadRequest)
            else gettext("That request is unreadable.")
        )
    return _error(request, 400, gettext("That didn’t make sense"), text)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _error(request, 403, gettext("That one stays face down"), str(exception))


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    title = gettext("That didn’t go through")
    if not reason.startswith(("Origin checking failed", "Referer checking failed")):
        text = gettext(
            "Yukon needs its cookies to know that this was you. Allow them, then reload the page."
        )
        return _error(request, 403, title, text)
    text = gettext(
        "This came from an address that the site does not know as its own. If you were on "
        "Yukon, whoever runs it needs to set its public address."
    )
    response = _error(request, 403, title, _where_the_site_is() if settings.PUBLIC_URL else text)
    # The server says once what to change. Left to Django, each request would add a warning.
    log_response("Forbidden (%s)", reason, response=response, request=request, level="info")
    return response


def _where_the_site_is() -> str:
    return gettext(
        "This site’s public address is {url}, so open it there. If that does not work, whoever "
        "runs it needs to start it again with the address that you used.",
        url=settings.PUBLIC_URL,
    )


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, Resolver404) and (address := intended_address(request)):
        return redirect(address)
    text = str(exception)
    if isinstance(exception, Resolver404):
        text = gettext("There is no page at this address. Check that the whole link was copied.")
        if _NAMES_A_VARIANT.fullmatch(request.path):
            text += " " + gettext("The game must be one of {games}.", games=", ".join(VARIANTS))
    return _error(request, 404, gettext("Nothing under this card"), text)


def server_error(request: HttpRequest) -> HttpResponse:
    text = gettext(
        "Something broke on our side. Every move that was confirmed is safe. Try again shortly."
    )
    return _without_database(request, 500, gettext("We dropped the deck"), text)


def _error(request: HttpRequest, status: int, title: str, text: str) -> HttpResponse:
    if _wants_notice(request):
        return HttpResponse(notice_html(text), status=status)
    context = {"status": status, "title": title, "text": text}
    return render(request, "site/error.html", context, status=status)


def _wants_notice(request: HttpRequest) -> bool:
    return is_htmx(request) or (request.method == "POST" and not wants_page(request))


def _without_database(request: HttpRequest, status: int, title: str, text: str) -> HttpResponse:
    """The page is rendered without the request, and so without looking the player up."""
    if _wants_notice(request):
        return HttpResponse(notice_html(text), status=status)
    context = {"status": status, "title": title, "text": text, "origin": settings.PUBLIC_URL}
    return HttpResponse(render_to_string("site/error.html", context), status=status)


def intended_address(request: HttpRequest) -> str | None:
    """The address that a request with no route meant, but for capitals or a slash too many."""
    if request.method not in ("GET", "HEAD") or len(request.path) > _LONGEST_ADDRESS:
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
