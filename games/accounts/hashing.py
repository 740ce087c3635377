"""What codes and keys share: how they are drawn, read and stored."""

import hashlib
import unicodedata
from collections.abc import Sequence
from datetime import datetime

from django.utils.crypto import salted_hmac

from games.players.visitors import Visitor

# Stored keys rest on these two, so they can never change.
_SALT, _ROUNDS = b"yukon: a way back in", 100_000


class NoWayIn(ValueError):
    """The message says what is wrong with what was typed."""


def drawn(choices: Sequence[str], count: int, visitor: Visitor, moment: datetime) -> list[str]:
    """They rest on the browser's token, so it can be shown them again with nothing stored."""
    seed = f"{visitor.token} {moment.timestamp()}"
    number = int.from_bytes(salted_hmac("way back in", seed, algorithm="sha256").digest())
    return [choices[number // len(choices) ** place % len(choices)] for place in range(count)]


def plain(text: str) -> str:
    """In small letters, with no accents."""
    letters = unicodedata.normalize("NFKD", text).casefold().replace("œ", "oe")
    return "".join(each for each in letters if unicodedata.category(each) not in ("Mn", "Cf"))


def slow_hash(secret: str) -> str:
    """Slow, so that a backup's holder cannot try them all. It is looked up, so has one salt."""
    return hashlib.pbkdf2_hmac("sha256", secret.encode(), _SALT, _ROUNDS).hex()
