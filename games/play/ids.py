"""Game ids: 32 unguessable letters and digits.

A deal's page offers a game without storing one. Its id carries the deal, signed and masked with
the visitor's cookie, so their first POST can create the game and nobody else's can.
"""

import base64
import hmac
import secrets

from django.utils.crypto import salted_hmac

from games.rules.variants import VARIANTS

_SIGNATURE, _NONCE, _DEAL = 7, 4, 9  # bytes
# The upper half of the slots are the same variants, packed for play with no connection.
_VARIANT_SLOTS, _PACKED = 32, 16


def random_id() -> str:
    return _encode(secrets.token_bytes(_SIGNATURE + _NONCE + _DEAL))


def offered_id(token: str, variant: str, number: int, packed: bool = False) -> str:
    deal = number * _VARIANT_SLOTS + _PACKED * packed + list(VARIANTS).index(variant)
    body = secrets.token_bytes(_NONCE) + deal.to_bytes(_DEAL)
    signature = _digest("sign", token, body)[:_SIGNATURE]
    return _encode(signature + _masked(body, token, signature))


def offered_deal(token: str, public_id: str) -> tuple[str, int, bool] | None:
    """The variant, the number and whether packed, if it was offered to the holder of `token`."""
    raw = base64.b32decode(public_id.upper())
    signature = raw[:_SIGNATURE]
    body = _masked(raw[_SIGNATURE:], token, signature)
    if not hmac.compare_digest(signature, _digest("sign", token, body)[:_SIGNATURE]):
        return None
    number, slot = divmod(int.from_bytes(body[_NONCE:]), _VARIANT_SLOTS)
    return list(VARIANTS)[slot % _PACKED], number, slot >= _PACKED


def _masked(body: bytes, token: str, signature: bytes) -> bytes:
    return bytes(a ^ b for a, b in zip(body, _digest("mask", token, signature), strict=False))


def _digest(purpose: str, token: str, data: bytes) -> bytes:
    return salted_hmac(f"game id {purpose}", token.encode() + data, algorithm="sha256").digest()


def _encode(raw: bytes) -> str:
    return base64.b32encode(raw).decode().lower()
