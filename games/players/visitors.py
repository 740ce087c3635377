"""The person behind a request or a socket. Looking creates nothing; a first write does."""

import base64
import hashlib
import re
import secrets
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import date, timedelta
from functools import cached_property
from zoneinfo import ZoneInfo

from django.core.exceptions import PermissionDenied
from django.db import Error
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac

from games import rates
from games.players import zones
from games.players.circles import Circle
from games.players.devices import kind_of, sign_out, signed_in
from games.players.models import Account, Device, FormerDevice, Player
from games.players.names import friendly_name, name_key
from games.players.preferences import Preferences
from games.transactions import lock_until_commit, writing
from games.words import gettext

COOKIE = "yukon_guest"
# Holds the token until the first write. See `cookies.py`.
FIRST_COOKIE = "yukon_visitor"
# So much of a token outlasts signing in and out. The rest is the secret.
_LASTING = 11
_TOKEN = re.compile(r"[\w-]{43}", re.ASCII)


def token_hash(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


class SignedOut(PermissionDenied):
    """The token has ended: in this browser a moment ago, or from another device."""


class Visitor:
    def __init__(self, cookies: Mapping[str, str], address: str = "", browser: str = "") -> None:
        self.address, self._browser = address, browser
        held = (cookies.get(name, "") for name in (COOKIE, FIRST_COOKIE))
        self._held = list(filter(_TOKEN.fullmatch, held))
        self._sent = next(iter(self._held), "")
        self.has_cookie = bool(self._sent)
        self.token = self._sent or secrets.token_urlsafe(32)
        # Whether it came under its lasting name.
        self.settled = self.token == cookies.get(COOKIE)
        self._zone_name = cookies.get(zones.COOKIE, "")
        self.token_changed = False
        self._next_token = ""

    @classmethod
    def of_each(cls, cookies: Iterable[Mapping[str, str]]) -> list["Visitor"]:
        """Up to some hundreds, with their players and circles read together."""
        visitors = [cls(each) for each in cookies]
        hashes = [token_hash(visitor.token) for visitor in visitors]
        devices = signed_in().filter(token_hash__in=hashes).select_related("player")
        found = {device.token_hash: device for device in devices}
        circles = Circle.of_each([device.player_id for device in found.values()])
        for visitor, device in zip(visitors, map(found.get, hashes), strict=True):
            visitor.device = device
            visitor.circle = circles[device.player_id] if device else Circle()
        return visitors

    @property
    def cookies(self) -> dict[str, str]:
        return {COOKIE: self.token, zones.COOKIE: self._zone_name}

    @property
    def browser_id(self) -> str:
        """The same before and after signing in, so that the browser's open tabs stay good."""
        return self.token[:_LASTING]

    @property
    def browser_ids(self) -> list[str]:
        """Also as a stranger: a page that was asked for without the cookie offers a game so."""
        return [token[:_LASTING] for token in self._held]

    @cached_property
    def device(self) -> Device | None:
        if self.has_cookie:
            with suppress(Device.DoesNotExist):
                return self._own_device().select_related("player").get()
        return None

    @cached_property
    def player(self) -> Player | None:
        return self.device.player if self.device else None

    @cached_property
    def circle(self) -> Circle:
        return Circle.of(self.player)

    @property
    def preferences(self) -> Preferences:
        return Preferences.load(self.player.preferences if self.player else {})

    @property
    def zone(self) -> ZoneInfo:
        """The one that the browser names, or else the one that its player's named last."""
        named = zones.zone_named(self._zone_name)
        return named or zones.zone_or_utc(self.player.zone if self.player else "")

    @property
    def today(self) -> date:
        return zones.today_in(self.zone)

    @property
    def signed_out(self) -> bool:
        """Whether it was somebody's, and did not itself choose to be nobody's."""
        return self.has_cookie and self.player is None and self._former_device().exists()

    def spend(self, limit: str) -> None:
        """Of a rate that counts by browser and by address. Those with no cookie count as one."""
        rates.spend_in_a_room(limit, self.address, self._sent)

    def stored_player(self) -> Player | None:
        """Inside `writing()`: whose this browser is now. It stays theirs until the commit."""
        lock_until_commit(token_hash(self.token))
        return self._own_player().first()

    def become_player(self) -> Player:
        """The visitor's player as stored now, created if this is their first write.

        Call it first inside `writing()`. It locks the player, so that no merge, deletion or
        pruning takes them away before the commit.
        """
        lock_until_commit(token_hash(self.token))
        player = self._own_player().select_for_update(no_key=True).first()
        if player is None:
            # Its browser holds a newer token by now, or has yet to say who it is.
            if self._former_device().exists():
                raise SignedOut(gettext("This device has been signed out. Load the page again."))
            rates.spend("guests", self.address)
            zone = zones.zone_or_utc(self._zone_name).key
            player = Player.objects.create(name=guest_name(), zone=zone)
            self._remember(player)
            self.token_changed = True
        self.player = player
        vars(self).pop("circle", None)
        return player

    def look_again(self) -> None:
        """Another request of this browser may have made its player since this one looked."""
        if self.player is None:
            for known in ("device", "player", "circle"):
                vars(self).pop(known, None)

    def switch_to(self, player: Player | None) -> None:
        """Sign this browser in or out. It gets a new token, so that a planted one gains nothing."""
        with writing():
            sign_out(self._own_device())
            if self.has_cookie:
                FormerDevice.objects.get_or_create(token_hash=token_hash(self.token))
            self.take_next_token()
            self.player, self.device = player, None
            if player:
                self._remember(player)
        vars(self).pop("circle", None)

    def foresee_token(self, seed: str) -> None:
        """Make any token that this request gives out the same as another's with the same seed."""
        made = salted_hmac("next token", f"{self._sent} {seed}", algorithm="sha256").digest()
        self._next_token = base64.urlsafe_b64encode(made).decode().rstrip("=")
        if not self.has_cookie:
            self.token = self._next_token

    def take_next_token(self) -> None:
        fresh = self._next_token or secrets.token_urlsafe(32)
        self.token, self.token_changed = self.browser_id + fresh[_LASTING:], True

    def other_devices(self) -> QuerySet[Device]:
        devices = Device.objects.filter(player=self.player.pk if self.player else 0)
        return devices.exclude(token_hash=token_hash(self.token)).order_by("-seen_at")

    def note_visit(self) -> bool:
        """Date the device once a day, which keeps its player from being pruned. True if it did."""
        device, now = vars(self).get("device"), timezone.now()
        dated = 0
        if device and now - min(device.seen_at, device.player.seen_at) > timedelta(days=1):
            # A full disk is no reason to withhold a page.
            with suppress(Error), writing():
                Player.objects.filter(pk=device.player_id).update(seen_at=now)
                dated = self._own_device().update(seen_at=now, kind=kind_of(self._browser))
        return bool(dated)

    def note_zone(self) -> None:
        """A club's week waits for Sunday to end in each member's."""
        if (device := vars(self).get("device")) and device.player.zone != self.zone.key:
            with suppress(Error), writing():
                Player.objects.filter(pk=device.player_id).update(zone=self.zone.key)

    def _own_device(self) -> QuerySet[Device]:
        return signed_in().filter(token_hash=token_hash(self.token))

    def _own_player(self) -> QuerySet[Player]:
        return Player.objects.filter(pk__in=self._own_device().values("player"))

    def _former_device(self) -> QuerySet[FormerDevice]:
        return FormerDevice.objects.filter(token_hash=token_hash(self.token))

    def _remember(self, player: Player) -> None:
        fields = {"player": player, "kind": kind_of(self._browser)}
        self.device, _ = Device.objects.update_or_create(
            token_hash=token_hash(self.token), defaults=fields
        )


def circles_of(cookies: Iterable[Mapping[str, str]]) -> list[Circle]:
    """As `Visitor.of_each` would give them, at a fraction of the cost."""
    hashes = [token_hash(each.get(COOKIE, "")) for each in cookies]
    players = dict(signed_in().filter(token_hash__in=hashes).values_list("token_hash", "player"))
    circles = Circle.of_each(players.values())
    return [circles[players[each]] if each in players else Circle() for each in hashes]


def guest_name() -> str:
    """A friendly name that is no account's."""
    name = friendly_name()
    while Account.objects.filter(name_key=name_key(name)).exists():
        name = f"{friendly_name()} {secrets.randbelow(1000)}"
    return name


def visitor_of(request: HttpRequest) -> Visitor:
    if "visitor" not in vars(request):
        vars(request)["visitor"] = Visitor(
            request.COOKIES, rates.address_of(request), request.headers.get("User-Agent", "")
        )
    visitor: Visitor = vars(request)["visitor"]
    return visitor
