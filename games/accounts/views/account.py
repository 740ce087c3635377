"""A player's own page: who may watch, other devices, exporting and deleting."""

import re

from django.conf import settings
from django.contrib import messages
from django.core.exceptions import BadRequest, PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from games import rates
from games.accounts import keys
from games.accounts.deleting import delete_player
from games.accounts.export import export_zip
from games.players.details import choose_audience
from games.players.devices import kind_in_words, sign_out
from games.players.models import Player
from games.players.visitors import visitor_of
from games.site.forms import chosen
from games.site.replies import repeatable, stored_settings, wants_page
from games.transactions import writing
from games.words import gettext


@require_safe
def account(request: HttpRequest) -> HttpResponse:
    visitor = visitor_of(request)
    player, device = visitor.player, visitor.device
    context = {
        "audiences": Player.Audience.choices,
        "audience": player.audience if player else Player.Audience.LINK,
        "sends_mail": settings.SENDS_MAIL,
        "key": keys.key_of(player),
        "this_device": kind_in_words(device.kind if device else ""),
        "other_devices": [(each, kind_in_words(each.kind)) for each in visitor.other_devices()],
    }
    return render(request, "accounts/account.html", context)


@repeatable
@require_POST
def audience(request: HttpRequest) -> HttpResponse:
    choice = chosen(request, "audience", Player.Audience.values)
    choose_audience(visitor=visitor_of(request), audience=Player.Audience(choice))
    return redirect("account") if wants_page(request) else stored_settings({"audience": choice})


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
    if keys.key_of(visitor_of(request).player):
        messages.info(request, gettext("If someone else may have seen your key, replace it too."))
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
