"""Accounts and devices: the ways in which one player is known in more than one browser."""

import secrets
from datetime import timedelta
from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.http import Http404, HttpRequest
from django.utils import timezone

from games import rates
from games.accounts.models import Transfer
from games.players.details import rename
from games.players.models import Account, Player
from games.players.names import name_key
from games.players.visitors import Visitor, token_hash
from games.transactions import writing

TRANSFER_LIFE = timedelta(minutes=15)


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
        rates.spend("sign_ins_by_name", key)
        stored = Account.objects.filter(name_key=key).values_list("username", flat=True).first()
        # With no such account, Django still hashes the password, so timing tells nothing.
        return super().authenticate(request, stored or "", password)


def register(*, visitor: Visitor, name: str, password: str, email: str) -> None:
    """Put a password on the visitor's player, who keeps everything. Raises `BadName`."""
    account = Account(email=email)
    account.set_password(password)
    with writing():
        player = visitor.become_player()
        account.username = player.public_id
        account.save()
        player.account = account
        player.save(update_fields=["account"])
        rename(visitor=visitor, name=name)


def player_of(account: Account) -> Player:
    """An operator's account, made on the command line, gets its player on first use."""
    with writing():
        return Player.objects.get_or_create(
            account=account, defaults={"name": account.username[:24]}
        )[0]


def sign_out_elsewhere(account: Account, keep: Visitor | None = None) -> None:
    with writing():
        devices = player_of(account).devices.all()
        (devices.exclude(token_hash=token_hash(keep.token)) if keep else devices).delete()


def open_transfer(*, visitor: Visitor) -> str:
    """A new one-time token. Any earlier one stops working."""
    token = secrets.token_hex(16)
    fields = {"token_hash": token_hash(token), "expires_at": timezone.now() + TRANSFER_LIFE}
    with writing():
        Transfer.objects.update_or_create(player=visitor.become_player(), defaults=fields)
    return token


def find_transfer(token: str, *, use_up: bool = False) -> Player:
    """Use it up inside `writing()`."""
    transfers = Transfer.objects.filter(token_hash=token_hash(token), expires_at__gt=timezone.now())
    transfer = transfers.filter(player__account=None).select_related("player").first()
    if transfer is None or (use_up and not transfers.delete()[0]):
        raise Http404(
            "This link has been used or has expired. Make a new one on your other device."
        )
    return transfer.player
