"""Choosing notifications. The browser keeps the choices, and posts them with its subscription."""

from django.core.exceptions import BadRequest, PermissionDenied
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.shortcuts import render
from django.utils.translation import get_language
from django.views.decorators.http import require_http_methods, require_safe

from games.players.models import Device, Player
from games.players.visitors import visitor_of
from games.push import services
from games.push.choices import Choice
from games.push.models import Refusal, Subscription
from games.site.address import host_of, site_address
from games.site.replies import repeatable
from games.transactions import lock_until_commit, writing
from games.words import gettext


@repeatable
@require_http_methods(["GET", "HEAD", "POST"])
def notifications(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "push/choices.html", {"choices": Choice.choices})
    visitor = visitor_of(request)
    if not (device := visitor.device):
        raise PermissionDenied(gettext("This device has been signed out. Load the page again."))
    with writing():
        player = visitor.become_player()
        if request.POST.get("choices") == "":
            _turn_off(player, device)
        else:
            _subscribe(request, device)
    return JsonResponse({})


@require_safe
def key(request: HttpRequest) -> HttpResponse:
    """With the token for posting, since the service worker can read no cookie."""
    return JsonResponse({"key": services.public_key(), "token": get_token(request)})


def _turn_off(player: Player, device: Device) -> None:
    Subscription.objects.filter(device=device).delete()
    Refusal.objects.get_or_create(player=player)


def _subscribe(request: HttpRequest, device: Device) -> None:
    """With no `choices`, it is the service worker's new address for what was chosen before."""
    form = request.POST
    endpoint, p256dh, auth = (form.get(name, "") for name in ("endpoint", "p256dh", "auth"))
    chosen = set(form.get("choices", "").split())
    if not (service := services.service_of(endpoint)):
        raise BadRequest(gettext("This site cannot send notifications to this browser."))
    if not services.are_keys(p256dh, auth) or not chosen <= set(Choice.values):
        raise BadRequest(gettext("That request is unreadable."))
    fields = {"endpoint": endpoint, "service": service, "p256dh": p256dh, "auth": auth}
    lock_until_commit(endpoint)
    # One browser can hold two sets of cookies in turn, as when they are cleared.
    Subscription.objects.filter(endpoint=endpoint).exclude(device=device).delete()
    if not chosen:
        Subscription.objects.filter(device=device).update(**fields)
        return
    fields |= {"site": host_of(site_address(request).url), "language": get_language() or ""}
    choices = {choice: choice in chosen for choice in Choice.values}
    Subscription.objects.update_or_create(device=device, defaults={**fields, **choices})
