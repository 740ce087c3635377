"""A player's own page: who may watch, other devices, exporting and deleting."""

from typing import Any

from django.conf import settings
from django.contrib import messages
from django.core.exceptions import BadRequest, PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.accounts import credentials, merging
from games.accounts.deleting import delete_player
from games.accounts.export import export_zip
from games.players.details import choose_audience
from games.players.models import Player
from games.players.visitors import visitor_of
from games.site.fragments import notice_html
from games.site.replies import wants_page
from games.transactions import writing


def account_page(request: HttpRequest, **extra: Any) -> HttpResponse:
    player = visitor_of(request).player
    context = {
        "audiences": Player.Audience.choices,
        "audience": player.audience if player else Player.Audience.LINK,
        "sends_mail": settings.SENDS_MAIL,
    }
    return render(request, "accounts/account.html", context | extra)


account = require_safe(account_page)


@require_POST
def audience(request: HttpRequest) -> HttpResponse:
    chosen = request.POST.get("audience", "")
    if chosen not in Player.Audience.values:
        raise BadRequest(f"'audience' must be one of {', '.join(Player.Audience.values)}.")
    choose_audience(visitor=visitor_of(request), audience=Player.Audience(chosen))
    return redirect("account") if wants_page(request) else HttpResponse(notice_html("Saved."))


def open_transfer(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return redirect("account")
    visitor = visitor_of(request)
    if visitor.player and visitor.player.account_id:
        raise PermissionDenied("You have an account: sign in with it on the other device.")
    token = credentials.open_transfer(visitor=visitor)
    return account_page(request, transfer_path=reverse("transfer", args=[token]))


@require_http_methods(["GET", "HEAD", "POST"])
def transfer(request: HttpRequest, token: str) -> HttpResponse:
    """Opening the link only asks, so that a chat's link preview cannot use it up."""
    if request.method != "POST":
        return render(
            request, "accounts/transfer.html", {"guest": credentials.find_transfer(token)}
        )
    with writing():
        player = credentials.find_transfer(token, use_up=True)
        merging.continue_as(visitor=visitor_of(request), player=player)
    messages.info(request, f"This device now plays as {player.name}.")
    return redirect("games")


@require_safe
def export(request: HttpRequest) -> HttpResponse:
    return HttpResponse(
        export_zip(own_player(request)),
        content_type="application/zip",
        headers={"Content-Disposition": 'attachment; filename="yukon-games.zip"'},
    )


@require_POST
def delete(request: HttpRequest) -> HttpResponse:
    player = own_player(request)
    if request.POST.get("sure") != "on":
        raise BadRequest("Tick the box to confirm. Nothing was deleted.")
    delete_player(player)
    visitor_of(request).switch_to(None)
    messages.info(request, "Everything of yours has been deleted.")
    return redirect("account")


def own_player(request: HttpRequest) -> Player:
    player = visitor_of(request).player
    if player is None:
        raise PermissionDenied("Nothing is stored about you yet.")
    return player
