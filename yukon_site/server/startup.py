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

import django
import uvicorn
from django.conf import settings

from yukon_site import environment
from yukon_site.ops import locks
from yukon_site.ops.upgrades import prepare_database
from yukon_site.server import assets, network
from yukon_site.server.connection import Connection

_APPLICATION = "yukon_site.asgi:application"


def serve(host: str, port: int, workers: int = 1) -> None:
    with network.listen(host, port) as listener, ExitStack() as held:
        os.environ.setdefault("DJANGO_SETTINGS_MODULE", "yukon_site.settings")
        if workers > 1:
            os.environ.setdefault("YUKON_SOLVER_WORKERS", "1")
        django.setup()
        held.enter_context(locks.shared())
        prepare_database()
        network.allow_many_sockets()
        config = uvicorn.Config(_APPLICATION, workers=1, **_options())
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
            uvicorn.run(_APPLICATION, workers=workers, **_handed_over(listener), **_options())


def _options() -> dict[str, Any]:
    return {
        "log_config": None,
        "access_log": logging.getLogger().isEnabledFor(logging.INFO),
        "lifespan": "on",
        "http": Connection,
        "server_header": False,
        "proxy_headers": bool(settings.TRUSTED_PROXIES),
        "forwarded_allow_ips": network.with_mapped(settings.TRUSTED_PROXIES),
        "timeout_graceful_shutdown": 5,
        # Longer than a proxy or a thinking player leaves a connection idle.
        "timeout_keep_alive": 75,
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
    lines = [f"Yukon is at http://{f'[{shown}]' if ':' in shown else shown}:{port}/"]
    if settings.PUBLIC_URL:
        lines.append(f"Links are shared as {settings.PUBLIC_URL}/")
        if settings.ALWAYS_HTTPS:
            lines.append("Set YUKON_TRUSTED_PROXIES, or all visitors will share one rate limit.")
    elif address.is_loopback:
        again = environment.command_with("host", "0.0.0.0")
        lines.append(f"Only this computer can reach it. To let friends join: {again}")
    elif address.is_unspecified:
        if found := network.network_address():
            settings.NETWORK_URL = f"http://{found}:{port}"
            lines.append(f"Friends on your network can join at {settings.NETWORK_URL}/")
        else:
            lines.append("This computer seems to be on no network, so friends cannot join yet.")
    place = "PostgreSQL" if os.environ.get("DATABASE_URL") else settings.DATA_DIR
    lines.append(f"Games are kept in {place}. Press Ctrl+C to stop.")
    return "\n".join(lines)
