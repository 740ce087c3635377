"""A player's own page: who may watch, other devices, exporting and deleting."""

import re
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.core.exceptions import BadRequest, PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games import rates
from games.accounts import merging, transfers
from games.accounts.deleting import delete_player
from games.accounts.export import export_zip
from games.players.details import choose_audience
from games.players.devices import kind_in_words, sign_out
from games.players.models import Player
from games.players.repeats import repeatable
from games.players.visitors import visitor_of
from games.site.forms import chosen
from games.site.replies import stored_settings, wants_page
from games.transactions import writing
from games.words import gettext


def account_page(request: HttpRequest, **extra: Any) -> HttpResponse:
    visitor = visitor_of(request)
    player, device = visitor.player, visitor.device
    context = {
        "audiences": Player.Audience.choices,
        "audience": player.audience if player else Player.Audience.LINK,
        "sends_mail": settings.SENDS_MAIL,
        "this_device": kind_in_words(device.kind if device else ""),
        "other_devices": [(each, kind_in_words(each.kind)) for each in visitor.other_devices()],
    }
    return render(request, "accounts/account.html", context | extra)


account = require_safe(account_page)


@repeatable
@require_POST
def audience(request: HttpRequest) -> HttpResponse:
    choice = chosen(request, "audience", Player.Audience.values)
    choose_audience(visitor=visitor_of(request), audience=Player.Audience(choice))
    return redirect("account") if wants_page(request) else stored_settings({"audience": choice})


@repeatable
def open_transfer(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return redirect("account")
    visitor = visitor_of(request)
    if visitor.player and visitor.player.account_id:
        raise PermissionDenied(gettext("You have an account: sign in with it on the other device."))
    token = transfers.open_transfer(visitor=visitor)
    return account_page(request, transfer_path=reverse("transfer", args=[token]))


@require_http_methods(["GET", "HEAD", "POST"])
def transfer(request: HttpRequest, token: str) -> HttpResponse:
    """Opening the link only asks, so that a chat's link preview cannot use it up."""
    visitor = visitor_of(request)
    if request.method != "POST":
        guest = transfers.find_transfer(token)
        context = {"guest": guest, "warnings": merging.warnings(visitor, guest)}
        return render(request, "accounts/transfer.html", context)
    with writing():
        player = transfers.find_transfer(token, use_up=True)
    changes = merging.continue_as(visitor=visitor, player=player)
    messages.info(
        request, " ".join([gettext("This device now plays as {name}.", name=player.name), *changes])
    )
    return redirect("games")


@repeatable
@require_POST
def sign_out_device(request: HttpRequest) -> HttpResponse:
    device = request.POST.get("device", "")
    if device != "others" and not re.fullmatch("[0-9]{1,18}", device):
        raise BadRequest(gettext("'device' must be a device's number, or 'others'."))
    others = visitor_of(request).other_devices()
    with writing():
        sign_out(others if device == "others" else others.filter(pk=device))
    messages.info(request, gettext("Signed out."))
    return redirect("account")


@require_safe
def export(request: HttpRequest) -> HttpResponse:
    player = own_player(request)
    rates.spend("exports", player.pk)
    return HttpResponse(
        export_zip(player),
        content_type="application/zip",
        headers={"Content-Disposition": 'attachment; filename="yukon-games.zip"'},
    )


@require_POST
def delete(request: HttpRequest) -> HttpResponse:
    if request.POST.get("sure") != "on":
        raise BadRequest(gettext("Tick the box to confirm. Nothing was deleted."))
    visitor = visitor_of(request)
    if visitor.player:
        delete_player(visitor.player)
    visitor.switch_to(None)
    messages.info(request, gettext("Everything of yours has been deleted."))
    return redirect("account")


def own_player(request: HttpRequest) -> Player:
    player = visitor_of(request).player
    if player is None:
        raise PermissionDenied(gettext("Nothing is stored about you yet."))
    return player
