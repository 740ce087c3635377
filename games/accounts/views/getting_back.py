"""“Already play?”: one page that takes a code, a key or a password."""

from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import authenticate
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods

from games import rates
from games.accounts import codes, credentials, keys
from games.accounts.forms import CodeForm, SignInForm
from games.accounts.hashing import NoWayIn
from games.accounts.key_words import read_words
from games.accounts.merging import continue_as, warnings
from games.accounts.models import Transfer
from games.accounts.pruning import is_empty
from games.players.models import Key, Player
from games.players.names import name_key
from games.players.visitors import visitor_of
from games.site.replies import local_target
from games.words import gettext


@require_http_methods(["GET", "HEAD", "POST"])
@sensitive_post_parameters()
def already_play(request: HttpRequest) -> HttpResponse:
    if "code" in request.POST:
        sure = "sure" in request.POST or _at_stake(request) is None
        return _by_code(request, request.POST["code"], sure=sure)
    if request.method == "POST":
        return _by_password(request)
    # It was sent here by a request that crossed its own sign-in.
    if "out" in request.GET and not visitor_of(request).signed_out:
        return redirect(_afterwards(request))
    return _page(request)


@require_http_methods(["GET", "HEAD", "POST"])
@sensitive_post_parameters()
def by_link(request: HttpRequest, token: str) -> HttpResponse:
    """Opening a code's link only asks, so that a chat's link preview cannot use it up."""
    return _by_code(request, token, sure=request.method == "POST", status=404)


def _at_stake(request: HttpRequest) -> Player | None:
    """This device's player, if they have anything to be asked about."""
    player = visitor_of(request).player
    return player if player and (player.account_id or not is_empty(player)) else None


def _by_code(request: HttpRequest, typed: str, *, sure: bool, status: int = 400) -> HttpResponse:
    form = CodeForm({"code": typed})
    if form.is_valid():
        try:
            found = _find(request, typed)
            if isinstance(found, Transfer) and found.device == visitor_of(request).device:
                raise NoWayIn(
                    gettext("That is this device’s own code. Type it on your other device.")
                )
            if not sure:
                return _ask_first(request, found.player, typed)
            if isinstance(found, Transfer):
                codes.use_up(found)
            return _welcome(request, found.player)
        except NoWayIn as problem:
            form.add_error("code", str(problem))
        except rates.TooFast as problem:
            form.add_error("code", str(problem))
            status = 429
    return _page(request, status, code_form=form)


def _find(request: HttpRequest, typed: str) -> Transfer | Key:
    """Only what could be a code or a key counts as a guess."""
    if "://" in typed:
        # A pasted link ends in its code, or in its key's words.
        typed = typed.strip().rstrip("/").replace("#", "/").rpartition("/")[2]
    # Right ones cost a slow hash too.
    rates.spend("sign_ins", rates.address_of(request))
    guess = rates.spend_if_wrong("codes", rates.address_of(request))
    if codes.meant_as_code(typed):
        code = codes.read_code(typed)
        with guess:
            return codes.find_code(code)
    words = read_words(typed)
    with guess:
        return keys.find_key(words)


def _ask_first(request: HttpRequest, player: Player, typed: str) -> HttpResponse:
    context = {
        "player": player,
        "typed": typed,
        "at_stake": _at_stake(request),
        "warnings": warnings(visitor_of(request), player),
        "next": _afterwards(request),
    }
    return render(request, "accounts/is_this_you.html", context)


def _by_password(request: HttpRequest) -> HttpResponse:
    form = SignInForm(request.POST)
    if form.is_valid():
        name, password = form.cleaned_data["name"], form.cleaned_data["password"]
        if account := authenticate(request, username=name, password=password):
            renamed = name_key(name) != account.name_key
            news = [gettext("That is now the name to sign in with.")] if renamed else []
            return _welcome(request, credentials.player_of(account), *news)
        form.add_error(None, gettext("That name and password do not match an account."))
    return _page(request, 400, password_form=form)


def _welcome(request: HttpRequest, player: Player, *news: str) -> HttpResponse:
    merge = "apart" not in request.POST
    changes = continue_as(visitor=visitor_of(request), player=player, merge=merge)
    welcome = gettext("Welcome back, {name}.", name=player.name)
    messages.info(request, " ".join([welcome, *news, *changes]))
    return redirect(_afterwards(request))


def _page(request: HttpRequest, status: int = 200, **forms: Any) -> HttpResponse:
    visitor = visitor_of(request)
    context = {
        "code_form": CodeForm(),
        "password_form": SignInForm(),
        "warnings": warnings(visitor, None),
        "at_stake": _at_stake(request),
        "signed_out": visitor.signed_out,
        "sends_mail": settings.SENDS_MAIL,
        "next": _afterwards(request),
    }
    return render(request, "accounts/already_play.html", context | forms, status=status)


def _afterwards(request: HttpRequest) -> str:
    return local_target(request, reverse("games"))
