"""What views share: who is asking, whether asking twice matters, and the common replies."""

from collections.abc import Callable
from typing import Any, TypeVar

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_safe

View = Callable[[HttpRequest], HttpResponse]
V = TypeVar("V", bound=Callable[..., Any])


def repeatable(view: V) -> V:
    """For a view that only reads or sets a state, so that running it again does no harm."""
    vars(view)["repeatable"] = True
    return view


def plain_page(template: str) -> View:
    """The view of a page that needs only what every page has."""
    return require_safe(lambda request: render(request, template))


def is_htmx(request: HttpRequest) -> bool:
    return "HX-Request" in request.headers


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


def ask_first(
    request: HttpRequest, *, question: str, effect: str, yes: str, back: str, **fields: str
) -> HttpResponse:
    """The GET of an address whose POST acts: a page that posts `fields` to it, or goes back."""
    context = {"question": question, "effect": effect, "yes": yes, "back": back, "fields": fields}
    return render(request, "site/question.html", context)
