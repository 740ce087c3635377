"""Registering, signing in and out, and passwords."""

from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import authenticate
from django.contrib.auth import views as auth_views
from django.contrib.auth.forms import PasswordChangeForm
from django.core.exceptions import PermissionDenied
from django.db import IntegrityError
from django.forms import BaseForm
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse_lazy
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_POST

from games import rates
from games.accounts import credentials
from games.accounts.forms import EmailForm, RegistrationForm, SignInForm
from games.accounts.merging import continue_as
from games.players.models import Account
from games.players.names import BadName
from games.players.visitors import visitor_of
from games.transactions import writing

form_view = require_http_methods(["GET", "HEAD", "POST"])


def _page(request: HttpRequest, template: str, form: BaseForm, status: int = 400) -> HttpResponse:
    context = {"form": form, "sends_mail": settings.SENDS_MAIL}
    return render(
        request, f"accounts/{template}.html", context, status=status if form.errors else 200
    )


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
    if not settings.SENDS_MAIL:
        del form.fields["email"]
    if form.is_valid():
        rates.spend("sign_ins", rates.address_of(request))
        try:
            credentials.register(visitor=visitor, **{"email": "", **form.cleaned_data})
        except (BadName, IntegrityError):
            form.add_error("name", "Someone has just taken that name.")
            visitor.player = player
        else:
            visitor.switch_to(visitor.player)
            messages.info(request, "Your account is ready, with everything that you have played.")
            return redirect("games")
    return _page(request, "register", form)


@form_view
@sensitive_post_parameters()
def sign_in(request: HttpRequest) -> HttpResponse:
    form = SignInForm(_posted(request))
    if form.is_valid():
        name, password = form.cleaned_data["name"], form.cleaned_data["password"]
        if account := authenticate(request, username=name, password=password):
            player = credentials.player_of(account)
            audience = player.audience
            continue_as(
                visitor=visitor_of(request), player=player, merge="apart" not in request.POST
            )
            messages.info(request, f"Welcome back, {player.name}.")
            if player.audience != audience:
                choice = player.get_audience_display().lower()
                messages.info(request, f"Who may watch is now “{choice}”, as on this device.")
            return redirect("games")
        form.add_error(None, "That name and password do not match an account.")
    return _page(request, "sign_in", form)


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    _own_account(request)
    visitor_of(request).switch_to(None)
    messages.info(request, "You are signed out on this device.")
    return redirect("account")


@form_view
@sensitive_post_parameters()
def change_password(request: HttpRequest) -> HttpResponse:
    account = _own_account(request)
    form = PasswordChangeForm(account, _posted(request))
    if form.is_bound:
        rates.spend("sign_ins_by_name", account.name_key)
    if not form.is_valid():
        return _page(request, "change_password", form)
    form.save()
    credentials.sign_out_elsewhere(account, keep=visitor_of(request))
    messages.info(request, "Your password is changed, and your other devices are signed out.")
    return redirect("account")


@form_view
@sensitive_post_parameters()
def change_email(request: HttpRequest) -> HttpResponse:
    account = _own_account(request)
    form = EmailForm(_posted(request), account=account, initial={"email": account.email})
    if form.is_bound:
        rates.spend("sign_ins_by_name", account.name_key)
    if not form.is_valid():
        return _page(request, "change_email", form)
    with writing():
        Account.objects.filter(pk=account.pk).update(email=form.cleaned_data["email"])
    messages.info(request, "Saved.")
    return redirect("account")


def _own_account(request: HttpRequest) -> Account:
    player = visitor_of(request).player
    if player is None or player.account is None:
        raise PermissionDenied("You are not signed in.")
    return player.account


class AskForReset(auth_views.PasswordResetView):
    template_name = "accounts/ask_for_reset.html"
    subject_template_name = "accounts/reset_subject.txt"
    email_template_name = "accounts/reset_mail.txt"
    success_url = reverse_lazy("sign_in")

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not settings.SENDS_MAIL:
            raise Http404("This site sends no mail. Its operator can set you a new password.")
        self.extra_email_context = {"site_url": settings.PUBLIC_URL}
        return super().dispatch(request, *args, **kwargs)

    def form_valid(self, form: Any) -> HttpResponse:
        rates.spend("mails", rates.address_of(self.request))
        messages.info(self.request, "If an account has that address, a link is on its way to it.")
        return super().form_valid(form)


class Reset(auth_views.PasswordResetConfirmView):
    template_name = "accounts/reset.html"
    success_url = reverse_lazy("sign_in")

    def form_valid(self, form: Any) -> HttpResponse:
        response = super().form_valid(form)
        credentials.sign_out_elsewhere(form.user)
        messages.info(self.request, "Your password is changed. Sign in with it.")
        return response
