"""A player who talks to a real server over HTTP and WebSockets, with no browser."""

import re
import secrets
import ssl
import time

import httpx
from websockets.sync.client import connect

# Or each client would load the certificates for itself.
_TLS = ssl.create_default_context()


class Remote:
    def __init__(self, server):
        self.http = httpx.Client(
            base_url=server.url, follow_redirects=True, timeout=60, trust_env=False, verify=_TLS
        )
        self.address = None
        self.version = 0

    def open(self, path):
        return self._sit(self.http.get(path))

    def post(self, path, **fields):
        headers = {"X-CSRFToken": self.http.cookies["csrftoken"]}
        return self._sit(self.http.post(path, data=fields, headers=headers))

    def send(self, move, **fields):
        fields = {"id": secrets.token_hex(8), "version": self.version, "move": move, **fields}
        return self.post(f"{self.address}/move", **fields)

    def play(self, moves):
        return [self.send(move).raise_for_status() for move in moves.split()]

    def review(self, part="solver"):
        """Ask for the game's review, and then after it as often as its page does."""
        reply = self.post(address := f"{self.address}/review", part=part)
        while every := re.search(r'hx-trigger="every (\d+)ms"', reply.text):
            time.sleep(int(every[1]) / 1000)
            news = self.http.get(address, params={"part": part})
            reply = reply if news.status_code == 204 else news
        return reply

    def socket(self, path, headers=None, **options):
        cookies = "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())
        url = self.http.base_url.copy_with(scheme="ws").join(f"/ws{path}")
        headers = {"Cookie": cookies, **(headers or {})}
        return connect(str(url), additional_headers=headers, proxy=None, **options)

    def _sit(self, response):
        if address := re.search(r'data-game="([^"]+)"', response.text):
            self.address = address[1]
        if version := re.search(r'data-version="(\d+)"', response.text):
            self.version = int(version[1])
        return response


def frame_with(socket, words):
    """The next frame that holds `words`."""
    # Heartbeats keep coming, so a limit on each frame alone would wait for ever.
    deadline = time.monotonic() + 60
    while words not in (frame := socket.recv(timeout=max(deadline - time.monotonic(), 0))):
        pass
    return frame
