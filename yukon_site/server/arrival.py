"""How a request got here, as far as its headers tell. Anyone can write those."""

from typing import Any, NamedTuple, Self

from django.conf import settings

from games.site.address import host_of, is_local
from yukon_site import environment


class Arrival(NamedTuple):
    peer: str
    """The other end of the connection: the visitor, or a proxy."""
    trusted: bool
    """Whether the peer is believed about the visitor."""
    headers: dict[bytes, bytes]
    is_socket: bool

    @classmethod
    def of(cls, scope: dict[str, Any], peer: str, *, trusted: bool) -> Self:
        return cls(peer, trusted, dict(scope["headers"]), scope["type"] == "websocket")

    def header(self, name: bytes) -> str:
        """Of a list that proxies have added to, the value nearest to the visitor."""
        return self.headers.get(name, b"").decode("latin-1").partition(",")[0].strip().lower()

    @property
    def names_visitor(self) -> bool:
        return b"x-forwarded-for" in self.headers

    @property
    def proxied(self) -> bool:
        signs = (b"x-forwarded-for", b"x-forwarded-host", b"x-forwarded-proto", b"forwarded")
        return any(sign in self.headers for sign in signs)

    @property
    def host(self) -> str:
        return self.header(b"x-forwarded-host") or self.header(b"host")

    @property
    def said_scheme(self) -> str:
        return self.header(b"x-forwarded-proto").replace("ws", "http")

    @property
    def browser_is_on_https(self) -> bool:
        """Browsers send `Sec-Fetch-` headers only over HTTPS, and to their own computer."""
        if b"sec-fetch-mode" not in self.headers:
            return False
        return self.proxied or not is_local(f"http://{self.host}")

    @property
    def is_on_https(self) -> bool:
        """The one answer that the site goes by, for redirects, forms and links."""
        said = self.said_scheme if self.trusted else ""
        if said == "https":
            return True
        if not settings.PUBLIC_URL:
            # A tunnel ends TLS without being trusted, but the browser says which page it is on.
            return self.header(b"origin") == f"https://{self.header(b'host')}"
        if not settings.PUBLIC_URL.startswith("https:"):
            return False
        # A redirect to HTTPS would never end for someone who is there already, so the benefit of
        # the doubt goes to all but those whom the operator's own proxy could have vouched for.
        if self.browser_is_on_https or not settings.TRUSTED_PROXIES:
            return True
        return settings.LOCAL_PROXY and said != "http"

    @property
    def address(self) -> str:
        """What the visitor's address bar seems to show, or nothing if that cannot be told."""
        secure = self.said_scheme == "https" or self.browser_is_on_https
        asked = environment.origin(f"{'https' if secure else 'http'}://{self.host}")
        page = environment.origin(self.header(b"origin"))
        # A page of another site is no sign of anything, unless a tunnel has hidden the host.
        if page and (is_local(asked) or host_of(page) == host_of(asked)):
            return page
        return "" if is_local(asked) else asked

    @property
    def is_at_local_address(self) -> bool:
        """From a browser on this computer that talks straight to the server."""
        if self.proxied or not self.trusted:
            return False
        here = f"http://{self.host}"
        return is_local(here) and self.headers.get(b"origin") in (None, here.encode())

    @property
    def is_from_own_page_here(self) -> bool:
        return self.is_at_local_address and b"origin" in self.headers
