"""Telling a browser that is loading a page from a script that wants a partial."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.utils.http import url_has_allowed_host_and_scheme

View = Callable[[HttpRequest], HttpResponse]


def is_htmx(request: HttpRequest) -> bool:
    return bool(getattr(request, "htmx", False))


def wants_page(request: HttpRequest) -> bool:
    """True for a link or a plain form, which is how the site works with JavaScript off."""
    return not is_htmx(request) and "text/html" in request.headers.get("Accept", "")


def is_navigation(request: HttpRequest) -> bool:
    """Whether a browser is opening it in a tab. Programs send neither header."""
    headers = request.headers
    return headers.get("Sec-Fetch-Mode") == "navigate" or "Upgrade-Insecure-Requests" in headers


def local_target(request: HttpRequest, otherwise: str) -> str:
    """The page that a form or a link names as `next`, provided that it is one of ours."""
    target = request.POST.get("next") or request.GET.get("next", "")
    ours = target.startswith("/") and url_has_allowed_host_and_scheme(target, allowed_hosts=None)
    return target if ours else otherwise


def local_redirect(request: HttpRequest) -> HttpResponse:
    return redirect(local_target(request, "/"))


def stored_settings(values: dict[str, str]) -> HttpResponse:
    """For a form marked `data-settings`: its fields as they are now stored."""
    return JsonResponse({"stored": values})
