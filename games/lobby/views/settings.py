"""The settings page. Its forms post to the players' app."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe


@require_safe
def settings_page(request: HttpRequest) -> HttpResponse:
    return render(request, "lobby/settings/settings.html")
