"""Telling the operator what to change, when requests show that the set-up is wrong."""

import logging
from collections import defaultdict
from collections.abc import Iterator

from django.conf import settings

from games.site.address import host_of, is_local
from yukon_site import environment
from yukon_site.server.arrival import Arrival

logger = logging.getLogger(__name__)

# A stranger can make up addresses without end. More than one, so that a stray request does not
# use up the word that a real fault needs.
_MOST_OF_A_KIND = 5
_LONGEST_ADDRESS = 300
_DECIDING_HEADERS = (b"host", b"origin", b"x-forwarded-host", b"x-forwarded-proto")
_PRESENT_HEADERS = (b"x-forwarded-for", b"forwarded", b"sec-fetch-mode", b"sec-websocket-key")
_MOST_REMEMBERED = 1000


class Adviser:
    def __init__(self) -> None:
        self._said: defaultdict[str, set[str]] = defaultdict(set)
        self._seen: set[int] = set()

    def consider(self, arrival: Arrival) -> None:
        # Nearly every request is like the one before, and a move should not pay for parsing it.
        likeness = hash(
            (
                arrival.peer,
                arrival.is_socket,
                *map(arrival.headers.get, _DECIDING_HEADERS),
                *(name in arrival.headers for name in _PRESENT_HEADERS),
            )
        )
        if likeness in self._seen:
            return
        if len(self._seen) >= _MOST_REMEMBERED:
            self._seen.clear()
        self._seen.add(likeness)
        for kind, advice in _faults(arrival):
            said = self._said[kind]
            if advice not in said and len(said) < _MOST_OF_A_KIND:
                said.add(advice)
                logger.warning("%s", advice)


def _faults(arrival: Arrival) -> Iterator[tuple[str, str]]:
    address = arrival.address if len(arrival.address) <= _LONGEST_ADDRESS else ""
    if b"sec-websocket-key" in arrival.headers and not arrival.is_socket:
        yield (
            "sockets",
            (
                "The proxy does not pass WebSockets on, so nothing is live. "
                "Make it pass on the Upgrade and Connection headers, over HTTP/1.1."
            ),
        )
    if not settings.PUBLIC_URL:
        if advice := _needs_an_address(arrival, address):
            yield "address", advice
        return
    if advice := _wrong_address(arrival, address):
        yield "address", advice
    elif advice := _wrong_proxy(arrival, address):
        yield "proxy", advice


def _needs_an_address(arrival: Arrival, address: str) -> str:
    hidden = is_local(f"http://{arrival.header(b'host')}")
    outside = "" if is_local(address) else address
    if not ((arrival.proxied and (hidden or not arrival.trusted)) or (hidden and outside)):
        return ""
    if not outside:
        return (
            "A visitor came through a tunnel or proxy, but Yukon has no public address. Start it "
            f"again with {environment.url_as_typed('https://…')} and the address that visitors use."
        )
    return (
        f"A visitor came through a tunnel or proxy at {outside}, but Yukon has no public address. "
        f"If that is this site's, start it again with {environment.url_as_typed(outside)} "
        "(or set YUKON_URL)."
    )


def _wrong_address(arrival: Arrival, address: str) -> str:
    public = settings.PUBLIC_URL
    if not address or address == public or (settings.LOCAL_PROXY and arrival.is_from_own_page_here):
        return ""
    # Plain HTTP is redirected, and a proxy may leave out the port. Only an origin is exact.
    near_enough = host_of(address) == host_of(public) and address != arrival.header(b"origin")
    if near_enough and not (address.startswith("https:") and public.startswith("http:")):
        return ""
    advice = f"A visitor came to {address}, but the public address is {public}. Send them there."
    if is_local(address):
        return advice
    return (
        f"{advice} Or, if the address has changed or was mistyped, "
        f"start Yukon again with {environment.url_as_typed(address)}"
    )


def _wrong_proxy(arrival: Arrival, address: str) -> str:
    passed_on = environment.origin(f"http://{arrival.header(b'host')}")
    is_public = host_of(address) == host_of(settings.PUBLIC_URL)
    if is_public and host_of(passed_on) != host_of(address) and not is_local(passed_on):
        return (
            "The proxy replaces the host name, so pages are refused. Make it keep the Host header."
        )
    if arrival.names_visitor and not arrival.trusted:
        return (
            f"Visitors come through a proxy at {arrival.peer}, and so all share one rate limit. "
            f"If it is yours, add {arrival.peer} to YUKON_TRUSTED_PROXIES."
        )
    if not arrival.trusted or arrival.is_from_own_page_here:
        return ""
    if not arrival.names_visitor and (arrival.proxied or is_public):
        return (
            "The tunnel or proxy does not say who its visitors are, so all share one rate limit. "
            "Make it send the X-Forwarded-For and X-Forwarded-Proto headers."
        )
    if arrival.said_scheme == "http" and arrival.browser_is_on_https:
        return (
            "The proxy says that visitors use plain HTTP, though they use HTTPS. If it stands "
            "behind a tunnel or another proxy, point that straight at Yukon, or all visitors may "
            "share one rate limit."
        )
    return ""
