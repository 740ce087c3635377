"""The address to put in links that go to other people."""

import ipaddress
from typing import NamedTuple
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest


class SiteAddress(NamedTuple):
    url: str
    only_here: bool
    """Whether it works on this computer alone."""


def site_address(request: HttpRequest) -> SiteAddress:
    url = settings.PUBLIC_URL or f"{request.scheme}://{request.get_host()}"
    if _is_local(url) and settings.NETWORK_URL:
        url = settings.NETWORK_URL
    return SiteAddress(url, _is_local(url))


def _is_local(url: str) -> bool:
    try:
        host = urlsplit(url).hostname or ""
        if host == "localhost" or host.endswith(".localhost"):
            return True
        address = ipaddress.ip_address(host)
    except ValueError:
        return False
    return address.is_loopback or address.is_unspecified
