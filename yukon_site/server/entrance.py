"""Where every request and socket comes in: what to believe of a tunnel or proxy."""

import ipaddress
from functools import lru_cache, partial
from typing import Any

from django.conf import settings
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from yukon_site.server import network
from yukon_site.server.advice import Adviser
from yukon_site.server.arrival import Arrival


def application() -> "Entrance":
    # It sets Django up, which a worker has yet to do.
    from yukon_site import asgi

    return Entrance(asgi.application)


class Entrance:
    def __init__(self, site: Any) -> None:
        proxies = network.with_mapped(settings.TRUSTED_PROXIES)
        self._site: Any = ProxyHeadersMiddleware(site, proxies) if proxies else site
        self._proxies = tuple(proxies)
        self._adviser = Adviser()

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        if scope["type"] != "lifespan":
            peer = (scope.get("client") or [""])[0]
            arrival = Arrival.of(scope, peer, trusted=_is_among(peer, self._proxies))
            # A monitor may ask from anywhere, by any name.
            if scope["path"] != "/healthz":
                self._adviser.consider(arrival)
            scope["scheme"] = ("ws" if arrival.is_socket else "http") + "s" * arrival.is_on_https
            # uvicorn's middleware is left to name the visitor, and has no say in the scheme.
            _remove_header(scope, b"x-forwarded-proto")
            # The operator's games belong to a cookie of the local address, so that stays open.
            if settings.LOCAL_PROXY and arrival.is_at_local_address:
                send = partial(_send_plain_cookies, send)
                if arrival.is_from_own_page_here:
                    _remove_header(scope, b"origin")
                    scope["headers"].append((b"origin", settings.PUBLIC_URL.encode()))
        await self._site(scope, receive, send)


async def _send_plain_cookies(send: Any, event: dict[str, Any]) -> None:
    """The local address is plain HTTP, over which Safari refuses a `Secure` cookie."""
    if event["type"] == "http.response.start":
        event["headers"] = [
            (name, value.replace(b"; Secure", b"") if name.lower() == b"set-cookie" else value)
            for name, value in event["headers"]
        ]
    await send(event)


def _remove_header(scope: dict[str, Any], name: bytes) -> None:
    scope["headers"] = [header for header in scope["headers"] if header[0] != name]


@lru_cache(maxsize=1024)
def _is_among(peer: str, networks: tuple[str, ...]) -> bool:
    try:
        address = ipaddress.ip_address(peer)
    except ValueError:
        return False
    return any(address in ipaddress.ip_network(each) for each in networks)
