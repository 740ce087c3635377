"""The person behind a request or a socket. Looking creates nothing; a first write does."""

import hashlib
import re
import secrets
from collections.abc import Mapping
from contextlib import suppress
from datetime import timedelta
from functools import cached_property

from django.conf import settings
from django.db import Error
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from games import rates
from games.players.circles import Circle
from games.players.models import Account, Device, Player
from games.players.names import friendly_name, name_key
from games.players.preferences import Preferences
from games.site.replies import View
from games.transactions import take_turn, writing

COOKIE = "yukon_guest"
_A_YEAR = 366 * 24 * 3600
_TOKEN = re.compile(r"[\w-]{43}", re.ASCII)


def token_hash(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


class Visitor:
    def __init__(self, cookies: Mapping[str, str], address: str = "") -> None:
        self.address = address
        token = cookies.get(COOKIE, "")
        self.has_cookie = bool(_TOKEN.fullmatch(token))
        self.token = token if self.has_cookie else secrets.token_urlsafe(32)
        self.token_changed = False

    @property
    def cookies(self) -> dict[str, str]:
        return {COOKIE: self.token}

    @cached_property
    def player(self) -> Player | None:
        return self._stored_player() if self.has_cookie else None

    @cached_property
    def circle(self) -> Circle:
        return Circle.of(self.player)

    @property
    def preferences(self) -> Preferences:
        return Preferences.load(self.player.preferences if self.player else {})

    def become_player(self) -> Player:
        """The visitor's player, created now if this is their first write."""
        if self.player is None:
            with writing():
                # Another tab may have got here first.
                take_turn(token_hash(self.token))
                self.player = self._stored_player()
                if self.player is None:
                    rates.spend("guests", self.address)
                    self.player = Player.objects.create(name=guest_name())
                    Device.objects.create(token_hash=token_hash(self.token), player=self.player)
                    self.token_changed = not self.has_cookie
            vars(self).pop("circle", None)
        return self.player

    def switch_to(self, player: Player | None) -> None:
        """Sign this browser in or out. It gets a new token, so that a planted one gains nothing."""
        with writing():
            Device.objects.filter(token_hash=token_hash(self.token)).delete()
            self.token, self.token_changed, self.player = secrets.token_urlsafe(32), True, player
            if player:
                Device.objects.create(token_hash=token_hash(self.token), player=player)
        vars(self).pop("circle", None)

    def note_visit(self) -> None:
        """Keep the player from being pruned. One write a day is enough."""
        player, now = vars(self).get("player"), timezone.now()
        if player and now - player.seen_at > timedelta(days=1):
            # A full disk is no reason to withhold a page.
            with suppress(Error), writing():
                Player.objects.filter(pk=player.pk).update(seen_at=now)

    def _stored_player(self) -> Player | None:
        try:
            return Player.objects.get(devices__token_hash=token_hash(self.token))
        except Player.DoesNotExist:
            return None


def guest_name() -> str:
    """A friendly name that is no account's."""
    name = friendly_name()
    while Account.objects.filter(name_key=name_key(name)).exists():
        name = f"{friendly_name()} {secrets.randbelow(1000)}"
    return name


def visitor_of(request: HttpRequest) -> Visitor:
    if "visitor" not in vars(request):
        vars(request)["visitor"] = Visitor(request.COOKIES, rates.address_of(request))
    visitor: Visitor = vars(request)["visitor"]
    return visitor


def guest_cookie(get_response: View) -> View:
    """Middleware that gives a visitor their cookie, and renews it on each page for a year."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        visitor = vars(request).get("visitor")
        if visitor is None:
            return response
        # A POST from another site arrives without the cookie, and must not replace it.
        if request.method == "GET" or visitor.token_changed:
            visitor.note_visit()
            response.set_cookie(
                COOKIE,
                visitor.token,
                max_age=_A_YEAR,
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )
        return response

    return middleware
