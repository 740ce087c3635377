"""A real Caddy on loopback, and visitors who reach it by a name that no DNS knows."""

import os
import socket
import ssl
import subprocess
import threading
from contextlib import contextmanager
from types import SimpleNamespace

import httpx
from websockets.sync.client import connect

from tests.ports import reserved_port
from tests.remote import Remote

# No admin endpoint, no outside authority, and nothing added to this machine's trust store.
CONFINED = """{{
    admin off
    local_certs
    skip_install_trust
    ocsp_stapling off
    default_bind 127.0.0.1
    http_port {plain}
    https_port {secure}
    servers {{
        protocols h1 h2
    }}
}}
"""


class Caddy:
    def __init__(self, folder, name):
        self.folder, self.name = folder, name
        self.plain, self.secure = reserved_port(), reserved_port()
        self.url = f"https://{name}:{self.secure}"

    @contextmanager
    def serving(self, site):
        self.folder.mkdir()
        options = CONFINED.format(plain=self.plain, secure=self.secure)
        (self.folder / "Caddyfile").write_text(options + site)
        homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(self.folder))
        with subprocess.Popen(
            ["caddy", "run", "--config", "Caddyfile"],
            cwd=self.folder,
            env={"PATH": os.environ["PATH"], **homes},
            stderr=subprocess.PIPE,
            text=True,
        ) as process:
            try:
                _read_until_ready(process)
                root = self.folder / "caddy/pki/authorities/local/root.crt"
                self.trust = ssl.create_default_context(cafile=root)
                self._wait_for_handshake()
                yield self
            finally:
                process.kill()

    def _wait_for_handshake(self):
        """It logs its certificate a moment before it serves it, and nothing after."""
        for tries_left in reversed(range(2000)):
            try:
                with socket.create_connection(("127.0.0.1", self.secure), timeout=60) as line:
                    self.trust.wrap_socket(line, server_hostname=self.name).close()
                return
            except ssl.SSLError:
                if not tries_left:
                    raise

    def visitor(self, address, **headers):
        remote = Remote(SimpleNamespace(url=self.url))
        remote.http = httpx.Client(
            base_url=self.url,
            transport=_ToLoopback(verify=self.trust, local_address=address),
            headers={"Origin": self.url, **headers},
            follow_redirects=True,
            timeout=60,
            trust_env=False,
        )
        return remote

    def socket(self, path):
        line = socket.create_connection(("127.0.0.1", self.secure))
        address = f"wss://{self.name}:{self.secure}/ws{path}"
        return connect(address, sock=line, ssl=self.trust, origin=self.url, proxy=None)


def _read_until_ready(process):
    (limit := threading.Timer(60, process.kill)).start()
    awaited, said = {"certificate obtained successfully", "serving initial configuration"}, ""
    while awaited and (line := process.stderr.readline()):
        said += line
        awaited = {words for words in awaited if words not in line}
    limit.cancel()
    assert not awaited, said


class _ToLoopback(httpx.HTTPTransport):
    def handle_request(self, request):
        local = httpx.Request(
            request.method,
            request.url.copy_with(host="127.0.0.1"),
            headers=request.headers,
            stream=request.stream,
            extensions=request.extensions | {"sni_hostname": request.url.host},
        )
        return super().handle_request(local)
