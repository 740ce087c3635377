"""A push service on loopback. It checks and decrypts by RFC 8291 and 8292, without the libraries
that the site uses for that."""

import base64
import json
import secrets
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from cryptography.hazmat.primitives.asymmetric import ec, utils
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

ALL = "invitations calls winners streaks"


def _encoded(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def _decoded(text):
    return base64.urlsafe_b64decode(text + "==")


def _point(data):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), data)


class Inbox:
    """One browser's subscription, and what has reached it."""

    def __init__(self, endpoint, site_key=""):
        self.endpoint, self.site_key = endpoint, site_key
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        self._public = self._key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )
        self.messages, self.headers, self.tries = [], [], 0
        self.answer = lambda: (201, {})

    @property
    def fields(self):
        keys = {"p256dh": _encoded(self._public), "auth": _encoded(self._auth)}
        return {"endpoint": self.endpoint, **keys}

    @property
    def said(self):
        return [each["body"].translate({0x2068: None, 0x2069: None}) for each in self.messages]

    def decrypt(self, body):
        salt, sender, sealed = body[:16], body[21:86], body[86:]
        shared = self._key.exchange(ec.ECDH(), _point(sender))
        info = b"WebPush: info\0" + self._public + sender
        secret = HKDF(SHA256(), 32, self._auth, info).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        plain = AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0")
        assert plain.endswith(b"\2")
        return json.loads(plain[:-1])


class PushService(ThreadingHTTPServer):
    def __init__(self, clock_shift=0):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.inboxes, self.faults, self._clock_shift = {}, [], float(clock_shift)
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()
        assert self.faults == [], self.faults

    def inbox(self, site_key):
        path = f"/{secrets.token_hex(8)}"
        self.inboxes[path] = Inbox(self.url + path, site_key)
        return self.inboxes[path]

    def subscribe(self, person, choices=ALL):
        """As the person's browser does."""
        inbox = self.inbox(person.get("/notifications/key").json()["key"])
        assert person.post("/notifications", choices=choices, **inbox.fields).status_code == 200
        return inbox

    def check_signature(self, header, site_key):
        parts = dict(each.strip().split("=") for each in header.removeprefix("vapid ").split(","))
        assert parts["k"] == site_key
        signed, _, signature = parts["t"].rpartition(".")
        r, s = (int.from_bytes(_decoded(signature)[at : at + 32]) for at in (0, 32))
        proof = utils.encode_dss_signature(r, s), signed.encode(), ec.ECDSA(SHA256())
        _point(_decoded(site_key)).verify(*proof)
        head, claims = (json.loads(_decoded(each)) for each in signed.split("."))
        # The library leaves out the port, which no real service has.
        assert (head["alg"], claims["aud"]) == ("ES256", self.url.rpartition(":")[0])
        assert claims["sub"].startswith("mailto:")
        assert 0 < claims["exp"] - time.time() - self._clock_shift <= 24 * 3600


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        try:
            status, headers = self._take(self.rfile.read(int(self.headers["Content-Length"])))
        except Exception as fault:
            self.server.faults.append(fault)
            status, headers = 400, {}
        if status:
            self.send_response(status)
            for header in headers.items():
                self.send_header(*header)
            self.end_headers()

    def _take(self, body):
        inbox = self.server.inboxes[self.path]
        self.server.check_signature(self.headers["Authorization"], inbox.site_key)
        assert self.headers["Content-Encoding"] == "aes128gcm"
        assert len(body) <= 4096
        inbox.tries += 1
        message, (status, headers) = inbox.decrypt(body), inbox.answer()
        if status == 201:
            inbox.messages.append(message)
            inbox.headers.append(self.headers)
        return status, headers

    def log_message(self, *_):
        pass
