"""Asking before something that cannot be taken back."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render


def ask_first(
    request: HttpRequest, *, question: str, effect: str, yes: str, back: str, **fields: str
) -> HttpResponse:
    """The GET of an address whose POST acts: a page that posts `fields` to it, or goes back."""
    context = {"question": question, "effect": effect, "yes": yes, "back": back, "fields": fields}
    return render(request, "site/question.html", context)
