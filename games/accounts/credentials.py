"""Accounts: a name and a password by which a player is known in any browser."""

from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.db.models import Q
from django.http import HttpRequest

from games import rates
from games.players.details import available_name, rename
from games.players.devices import sign_out
from games.players.models import Account, Device, Key, Player
from games.players.names import MAX_NAME_LENGTH, name_key
from games.players.visitors import Visitor
from games.transactions import writing


class ThrottledBackend(ModelBackend):
    """Signs in by name in any letter case. The admin's sign-in passes through here too."""

    def authenticate(
        self,
        request: HttpRequest | None,
        username: str | None = None,
        password: str | None = None,
        **kwargs: Any,
    ) -> Account | None:
        key = name_key(username or "")
        if request:
            rates.spend("sign_ins", rates.address_of(request))
            spend_a_try(request, key)
        # With no such account, Django still hashes the password, so timing tells nothing.
        if account := super().authenticate(request, username, password):
            with writing():
                Account.objects.filter(pk=account.pk).update(former_key="")
            return account
        renamed = Account.objects.filter(former_key=key).exclude(former_key="").last()
        return super().authenticate(request, renamed.username, password) if renamed else None


def spend_a_try(request: HttpRequest, key: str) -> None:
    """Counted for each address apart, so that nobody can lock an account's owner out."""
    # And for each password apart, so that a reset ends the wait.
    named = Account.objects.filter(Q(name_key=key) | Q(former_key=key)).order_by("pk")
    passwords = list(named.values_list("password", flat=True)) if key else []
    rates.spend("sign_ins_by_name", (key, rates.address_of(request), passwords))


def register(*, visitor: Visitor, name: str, password: str, email: str) -> int:
    """Put a password on the visitor's player, who keeps everything. Raises `BadName`.

    Whoever else could play as the guest has not shown the password: their other devices are
    signed out, and their key ends. Returns how many devices.
    """
    account = Account(email=email)
    account.set_password(password)
    with writing():
        player = visitor.become_player()
        if player.account_id:
            return 0
        account.username = available_name(name, player)
        account.save()
        player.account = account
        player.save(update_fields=["account"])
        rename(visitor=visitor, name=name)
        visitor.switch_to(player)
        Key.objects.filter(player=player).delete()
        return sign_out(visitor.other_devices())


def player_of(account: Account) -> Player:
    """An operator's account, made on the command line, gets its player on first use."""
    name = account.username[:MAX_NAME_LENGTH]
    with writing():
        return Player.objects.get_or_create(account=account, defaults={"name": name})[0]


def account_saved(instance: Account, created: bool, **_: object) -> None:
    """A signal, so that a password set anywhere, by Django's commands too, shuts all else out."""
    # Django keeps a new password here until it is saved. A mere new hash of the old one clears it.
    new_password = vars(instance).get("_password") is not None
    if not created and (new_password or not instance.is_active):
        with writing():
            sign_out(Device.objects.filter(player__account=instance))
            if new_password:
                Key.objects.filter(player__account=instance).delete()
