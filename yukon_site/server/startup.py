"""Starting the site: take the port, prepare the database, say where it is, serve."""

import ipaddress
import logging
import os
import signal
import socket
import sys
import threading
from contextlib import ExitStack
from typing import Any
from urllib.parse import urlsplit

import django
import uvicorn
from django.conf import settings

from games.site.address import is_local
from yukon_site import environment
from yukon_site.ops import locks
from yukon_site.ops.backups import before_upgrades, daily
from yukon_site.ops.upgrades import prepare_database
from yukon_site.server import assets, network
from yukon_site.server.connection import Connection

_APPLICATION = "yukon_site.server.entrance:application"


def serve(host: str, port: int, workers: int = 1) -> None:
    with network.listen(host, port) as listener, ExitStack() as held:
        if workers > 1:
            os.environ.setdefault("YUKON_SOLVER_WORKERS", "1")
        django.setup()
        held.enter_context(locks.shared())
        prepare_database()
        network.allow_many_sockets()
        config = uvicorn.Config(_APPLICATION, factory=True, workers=1, **_options())
        if not settings.DEBUG:
            assets.collect(settings.STATIC_ROOT)
        if workers == 1:
            config.load()
        greeting = _announce(listener)
        os.environ[environment.NETWORK_URL] = settings.NETWORK_URL
        if threading.current_thread() is threading.main_thread():
            # uvicorn shuts down in order and then raises the signal again, for this to handle.
            signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
        print(greeting, flush=True)
        if workers == 1:
            uvicorn.Server(config).run(sockets=[listener])
        else:
            address = _handed_over(listener)
            uvicorn.run(_APPLICATION, factory=True, workers=workers, **address, **_options())


def _options() -> dict[str, Any]:
    return {
        "log_config": None,
        "access_log": logging.getLogger().isEnabledFor(logging.INFO),
        "lifespan": "on",
        "http": Connection,
        "server_header": False,
        # The entrance reads them, once it has seen who sent them.
        "proxy_headers": False,
        "timeout_graceful_shutdown": 5,
        # A proxy must be the one to close an idle connection, or a request may cross with our
        # closing and get a 502. Of those in the docs, Caddy waits longest: 120 seconds.
        "timeout_keep_alive": 150,
        "ws": "websockets-sansio",
        # Browsers send nothing over our sockets, and compression costs memory on each one.
        "ws_max_size": settings.MAX_FRAME,
        "ws_per_message_deflate": False,
    }


def _handed_over(listener: socket.socket) -> dict[str, Any]:
    """The options that make uvicorn's workers listen at the address that was announced."""
    if sys.platform == "win32":
        # There uvicorn takes no descriptor, so it has to open the port again.
        host, port = listener.getsockname()[:2]
        listener.close()
        return {"host": host, "port": port}
    return {"fd": listener.fileno()}


def _announce(listener: socket.socket) -> str:
    """The greeting. It also settles the address that share links will use."""
    host, port = listener.getsockname()[:2]
    address = ipaddress.ip_address(host)
    local = "127.0.0.1" if address.version == 4 else "::1"
    shown = local if address.is_unspecified else host
    here = f"http://{f'[{shown}]' if ':' in shown else shown}:{port}"
    lines = [f"Yukon is at {here}/"]
    if settings.PUBLIC_URL:
        lines += _about_the_public_address(here, only_here=address.is_loopback)
    elif address.is_loopback:
        again = environment.command_with("host", "0.0.0.0")
        lines.append(f"Only this computer can reach it. To let friends join: {again}")
        lines.append(
            'For those further away, see "Play with people in another town" in the README.'
        )
    elif address.is_unspecified:
        if found := network.network_address():
            settings.NETWORK_URL = f"http://{found}:{port}"
            lines.append(f"Friends on your network can join at {settings.NETWORK_URL}/")
        else:
            lines.append("This computer seems to be on no network, so friends cannot join yet.")
    lines += filter(None, [daily.summary(), before_upgrades.summary()])
    if environment.BY_MAKE in os.environ:
        lines.append("For the `yukon` command in another terminal, run: . .venv/bin/activate")
    place = "PostgreSQL" if os.environ.get("DATABASE_URL") else settings.DATA_DIR
    lines.append(f"Games are kept in {place}. Press Ctrl+C to stop.")
    return "\n".join(lines)


def _about_the_public_address(here: str, *, only_here: bool) -> list[str]:
    url = settings.PUBLIC_URL
    public = urlsplit(url)
    direct = public.scheme == "http" and (public.port or 80) == urlsplit(here).port
    lines = [f"Links are shared as {url}/"]
    if is_local(settings.PUBLIC_URL):
        example = environment.url_as_typed("https://yukon.example.org")
        lines.append(
            f"They work on this computer only. Give the address for others, as in {example}"
        )
    elif direct and only_here:
        option = environment.as_typed("host", "0.0.0.0")
        lines.append(f"Only this computer can reach it. To let others in, add {option}")
    elif not direct:
        lines.append(f"Your tunnel or proxy has to pass that address on to {here}")
        if public.scheme == "http":
            secure = environment.url_as_typed(f"https://{public.netloc}")
            lines.append(
                f"If its address starts with https, forms will fail until you use {secure}"
            )
    if public.scheme == "https" and not settings.TRUSTED_PROXIES:
        lines.append("Set YUKON_TRUSTED_PROXIES, or all visitors will share one rate limit.")
    return lines
