"""Registering, signing out, and changing a password or an email address."""

from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.forms import PasswordChangeForm
from django.core.exceptions import PermissionDenied
from django.db import IntegrityError
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_POST

from games import rates
from games.accounts import credentials, keys
from games.accounts.forms import EmailForm, RegistrationForm
from games.players.models import Account
from games.players.names import BadName
from games.players.visitors import visitor_of
from games.site.replies import local_redirect
from games.transactions import writing
from games.words import gettext

form_view = require_http_methods(["GET", "HEAD", "POST"])


def _page(request: HttpRequest, template: str, form: BaseForm, **more: object) -> HttpResponse:
    context = {"form": form, "sends_mail": settings.SENDS_MAIL, **more}
    return render(request, f"accounts/{template}.html", context, status=400 if form.errors else 200)


def _posted(request: HttpRequest) -> Any:
    return request.POST if request.method == "POST" else None


@form_view
@sensitive_post_parameters()
def register(request: HttpRequest) -> HttpResponse:
    visitor = visitor_of(request)
    player = visitor.player
    if player and player.account_id:
        return redirect("account")
    form = RegistrationForm(
        _posted(request), player=player, initial={"name": player and player.name}
    )
    key = keys.key_of(player)
    if not settings.SENDS_MAIL:
        del form.fields["email"]
    if form.is_valid():
        rates.spend("sign_ins", rates.address_of(request))
        try:
            others = credentials.register(visitor=visitor, **{"email": "", **form.cleaned_data})
        except (BadName, IntegrityError) as error:
            taken = gettext("Someone has just taken that name.")
            form.add_error("name", str(error) if isinstance(error, BadName) else taken)
            visitor.player = player
        else:
            messages.info(
                request, gettext("Your account is ready, with everything that you have played.")
            )
            if others:
                messages.info(request, gettext("On your other devices, sign in with it."))
            if key:
                messages.info(request, gettext(keys.KEY_ENDED))
            return redirect("games")
    return _page(request, "register", form, key=key)


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    """Also how a device that was signed out from elsewhere starts afresh."""
    visitor = visitor_of(request)
    # A guest may have no way back in.
    if player := visitor.player:
        _own_account(request)
        messages.info(request, gettext("You are signed out on this device."))
    visitor.switch_to(None)
    return redirect("account") if player else local_redirect(request)


@form_view
@sensitive_post_parameters()
def change_password(request: HttpRequest) -> HttpResponse:
    account = _own_account(request)
    form = PasswordChangeForm(account, _posted(request))
    key = keys.key_of(visitor_of(request).player)
    if form.is_bound:
        credentials.spend_a_try(request, account.name_key)
    if not form.is_valid():
        return _page(request, "change_password", form, key=key)
    # Hashing takes long, so it comes before the transaction.
    form.save(commit=False)
    with writing():
        account.save(update_fields=["password"])
        visitor_of(request).switch_to(visitor_of(request).player)
    messages.info(
        request, gettext("Your password is changed, and your other devices are signed out.")
    )
    if key:
        messages.info(request, gettext(keys.KEY_ENDED))
    return redirect("account")


@form_view
@sensitive_post_parameters()
def change_email(request: HttpRequest) -> HttpResponse:
    account = _own_account(request)
    form = EmailForm(_posted(request), account=account, initial={"email": account.email})
    if form.is_bound:
        credentials.spend_a_try(request, account.name_key)
    if not form.is_valid():
        return _page(request, "change_email", form)
    with writing():
        Account.objects.filter(pk=account.pk).update(email=form.cleaned_data["email"])
    messages.info(request, gettext("Saved."))
    return redirect("account")


def _own_account(request: HttpRequest) -> Account:
    player = visitor_of(request).player
    if player is None or player.account is None:
        raise PermissionDenied(gettext("You are not signed in."))
    return player.account
