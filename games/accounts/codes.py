"""A short code, shown on one device and typed on another. It works once, and not for long."""

import re
from datetime import datetime, timedelta

from django.db.models import QuerySet
from django.utils import timezone

from games.accounts.hashing import NoWayIn, drawn, plain, slow_hash
from games.accounts.models import Transfer
from games.players.devices import signed_in
from games.players.visitors import Visitor
from games.transactions import writing
from games.words import gettext, gettext_noop

CODE_LIFE = timedelta(minutes=15)
LENGTH = 10
# One keyboard has them all, they spell nothing, and none passes for another.
LETTERS = "bcdfghjkmnprstvwxyz"
# Digits, and Cyrillic and Greek letters, that are typed for them.
_LOOKALIKES = str.maketrans("25678uвсѕјкмнртухβζηκμνρτυχ", "zsgtbvbcsjkmhptyxbzhkmnptyx")
USED = gettext_noop(
    "That code is mistyped, has been used or has expired. Check it, or get a new one on your "
    "other device."
)


def make_code(*, visitor: Visitor) -> None:
    """It replaces any other of this player's."""
    expires_at = timezone.now() + CODE_LIFE
    hashed = slow_hash(_code(visitor, expires_at))
    with writing():
        player = visitor.become_player()
        fields = {"token_hash": hashed, "expires_at": expires_at, "device": visitor.device}
        Transfer.objects.update_or_create(player=player, defaults=fields)


def code_to_show(visitor: Visitor) -> tuple[str, datetime] | None:
    """The one that this device made, in groups, and when it ends."""
    transfer = _live().filter(device=visitor.device).first()
    if transfer is None:
        return None
    code = _code(visitor, transfer.expires_at).upper()
    return f"{code[:3]} {code[3:6]} {code[6:]}", transfer.expires_at


def meant_as_code(typed: str) -> bool:
    """Words have vowels, and a code has none but by a slip."""
    text = plain(typed)
    return len(re.findall("[aeio]", text)) < 3 and len(re.findall(r"\w", text)) < 2 * LENGTH


def read_code(typed: str) -> str:
    """Raises `NoWayIn` for what could be no code, which tells a guesser nothing."""
    code = re.sub(r"[\W_]", "", plain(typed)).translate(_LOOKALIKES)
    if len(code) != LENGTH:
        raise NoWayIn(
            gettext(
                "A code has {letters} letters, and this has {typed}.",
                letters=LENGTH,
                typed=len(code),
            )
        )
    if strays := [letter for letter in code if letter not in LETTERS]:
        raise NoWayIn(gettext("No code has “{letter}” in it.", letter=strays[0].upper()))
    return code


def find_code(code: str) -> Transfer:
    """Raises `NoWayIn`."""
    transfer = _live().filter(token_hash=slow_hash(code)).select_related("player").first()
    if transfer is None:
        raise NoWayIn(gettext(USED))
    return transfer


def use_up(transfer: Transfer) -> None:
    """Raises `NoWayIn` if another device was quicker."""
    with writing():
        if not Transfer.objects.filter(token_hash=transfer.token_hash).delete()[0]:
            raise NoWayIn(gettext(USED))


def _live() -> QuerySet[Transfer]:
    return Transfer.objects.filter(expires_at__gt=timezone.now(), device__in=signed_in())


def _code(visitor: Visitor, expires_at: datetime) -> str:
    return "".join(drawn(LETTERS, LENGTH, visitor, expires_at))
