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
    if is_local(url) and settings.NETWORK_URL:
        url = settings.NETWORK_URL
    return SiteAddress(url, is_local(url))


def host_of(url: str) -> str:
    try:
        return urlsplit(url).hostname or ""
    except ValueError:
        return ""


def is_local(url: str) -> bool:
    """Whether it means, to whoever uses it, their own computer."""
    host = host_of(url)
    try:
        address = ipaddress.ip_address(host.removeprefix("::ffff:"))
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified
