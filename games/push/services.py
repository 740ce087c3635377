"""The browsers' push services: which they are, and handing one a message.

The libraries are imported at first use, so a site where nobody subscribes never loads them.
"""

import base64
import re
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from django.conf import settings
from django.utils.crypto import salted_hmac

from games.push.models import Subscription

if TYPE_CHECKING:
    from urllib3 import PoolManager
    from webpush import WebPush

AT_ONCE = 8
"""How many messages one process has under way to one service."""
PATIENCE_SECONDS = 10
_LONGEST_ENDPOINT = 2048


class Message(NamedTuple):
    text: str
    topic: str
    """At the service, a later message replaces one of the same topic."""
    seconds: int
    """How long the service keeps it for a device that is off."""
    urgent: bool


class Answer(NamedTuple):
    status: int
    """0 if the service could not be reached."""
    wait_seconds: int = 0


def service_of(endpoint: str) -> str | None:
    """A browser can name any address, and the server must post to none but these."""
    if len(endpoint) > _LONGEST_ENDPOINT:
        return None
    for service in settings.PUSH_SERVICES:
        origin = re.escape(service).replace(r"\*", "[a-z0-9-]+")
        if re.fullmatch(f"{origin}/[!-~]+", endpoint):
            return str(service)
    return None


def are_keys(p256dh: str, auth: str) -> bool:
    """Whether a message can be encrypted with these."""
    from cryptography.hazmat.primitives.asymmetric import ec

    if not re.fullmatch(r"[\w-]{87}=? [\w-]{22}(==)?", f"{p256dh} {auth}", re.ASCII):
        return False
    try:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), _decoded(p256dh))
    except ValueError:
        return False
    return True


def public_key() -> str:
    """What a browser subscribes with, so that its service takes messages from this site alone."""
    vapid = _sealer().vapid
    return str(vapid.get_application_server_key(vapid.public_key))


def post(subscription: Subscription, message: Message) -> Answer:
    """It waits on the network, and uses no database."""
    from urllib3.exceptions import HTTPError
    from webpush import WebPushSubscription

    keys = {"p256dh": subscription.p256dh, "auth": subscription.auth}
    to = WebPushSubscription.model_validate({"endpoint": subscription.endpoint, "keys": keys})
    sealed = _sealer().get(message.text, to, subscriber=f"yukon@{subscription.site}")
    headers = {
        "Authorization": sealed.headers["authorization"],
        "Content-Encoding": sealed.headers["content-encoding"],
        "Content-Type": "application/octet-stream",
        "TTL": str(message.seconds),
        "Topic": message.topic,
        "Urgency": "high" if message.urgent else "normal",
    }
    try:
        reply = _connections().request(
            "POST",
            subscription.endpoint,
            body=sealed.encrypted,
            headers=headers,
            redirect=False,
            retries=False,
            timeout=PATIENCE_SECONDS,
        )
    except HTTPError:
        return Answer(0)
    wait = reply.headers.get("Retry-After", "")
    return Answer(reply.status, int(wait) if re.fullmatch("[0-9]{1,6}", wait) else 0)


def _sealer() -> "WebPush":
    """Its key follows from the secret key, so every process has it, and so has every backup."""
    from cryptography.hazmat.primitives import serialization as pem
    from cryptography.hazmat.primitives.asymmetric import ec
    from webpush import WebPush

    secret = salted_hmac("games.push", "signing key", algorithm="sha256").digest()
    key = ec.derive_private_key(int.from_bytes(secret), ec.SECP256R1())
    return WebPush(
        key.private_bytes(pem.Encoding.PEM, pem.PrivateFormat.PKCS8, pem.NoEncryption()),
        key.public_key().public_bytes(pem.Encoding.PEM, pem.PublicFormat.SubjectPublicKeyInfo),
    )


@cache
def _connections() -> "PoolManager":
    import certifi
    from urllib3 import PoolManager

    # Python from python.org has no certificates of its own on a Mac.
    return PoolManager(maxsize=AT_ONCE, ca_certs=certifi.where())


def _decoded(key: str) -> bytes:
    return base64.urlsafe_b64decode(key + "==")
