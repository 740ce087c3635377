"""Listening, and finding the address that others on the same network can use."""

import contextlib
import errno
import ipaddress
import os
import socket
import sys

import ifaddr

from yukon_site.commands import CommandError

_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg")


def listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise CommandError(f"port {port} is out of range; use 1 to 65535")
    try:
        family, *_, address = socket.getaddrinfo(
            "127.0.0.1" if host == "localhost" else host, port, type=socket.SOCK_STREAM
        )[0]
        return socket.create_server(address, family=family, backlog=2048)
    except (socket.gaierror, UnicodeError):
        raise CommandError(f"cannot listen on {host!r}: no such address") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CommandError(
                f"port {port} is already in use; pick another, as in "
                f"'make run PORT={port % 65535 + 1}' or '--port {port % 65535 + 1}'"
            ) from None
        raise CommandError(
            f"cannot listen on {host}:{port}: {os.strerror(error.errno or 0)}"
        ) from None


def allow_many_sockets() -> None:
    """The usual limit of 1,024 open files is below the site's own limit on sockets."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 65_536)), hard))


def network_address() -> str | None:
    """This computer's likeliest address on a home or office network."""
    found = [
        (adapter.name.startswith(_VIRTUAL_ADAPTERS), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and _reachable(ipaddress.ip_address(ip.ip))
    ]
    return min(found)[-1] if found else None


def _reachable(address: ipaddress.IPv4Address | ipaddress.IPv6Address) -> bool:
    return not (address.is_loopback or address.is_link_local)
