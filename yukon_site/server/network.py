"""Listening, and finding the address that others on the same network can use."""

import contextlib
import errno
import ipaddress
import os
import re
import socket
import sys

import ifaddr

from yukon_site import environment
from yukon_site.commands import CommandError

# Linux and macOS give an adapter a short name, and Windows a description.
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|lxc|lxd|cni|podman|vmnet|vmenet|vnic|vbox|feth|u?tun|tap|wg|zt"
    r"|ppp|ipsec)|virtual|vmware|hyper-v|vpn|wireguard|wintun|tunnel|tailscale|zerotier|hamachi",
    re.IGNORECASE,
)


def listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise CommandError(f"port {port} is out of range; use 1 to 65535")
    try:
        family, *_, address = socket.getaddrinfo(
            "127.0.0.1" if host == "localhost" else host, port, type=socket.SOCK_STREAM
        )[0]
        both = family == socket.AF_INET6 and address[0] == "::" and socket.has_dualstack_ipv6()
        return socket.create_server(address, family=family, backlog=2048, dualstack_ipv6=both)
    except (socket.gaierror, UnicodeError):
        raise CommandError(f"cannot listen on {host!r}: no such address") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            again = environment.command_with("port", port % 65535 + 1)
            raise CommandError(
                f"port {port} is already in use; pick another, as in '{again}'"
            ) from None
        raise CommandError(
            f"cannot listen on {host}:{port}: {os.strerror(error.errno or 0)}"
        ) from None


def with_mapped(networks: list[str]) -> list[str]:
    """A listener on `::` sees an IPv4 peer as `::ffff:` and its address."""
    ranges = map(ipaddress.ip_network, networks)
    mapped = [f"::ffff:{r.network_address}/{96 + r.prefixlen}" for r in ranges if r.version == 4]
    return networks + mapped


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
        (_doubts(adapter.nice_name, ip.ip), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and _reachable(ipaddress.ip_address(ip.ip))
    ]
    return min(found)[-1] if found else None


def _doubts(adapter: str, address: str) -> tuple[bool, ...]:
    """The gravest first. A computer is number 1 only on a network that it has made itself."""
    return (
        bool(_VIRTUAL.search(adapter)),
        address.endswith(".1"),
        not ipaddress.ip_address(address).is_private,
        not address.startswith("192.168."),
    )


def _reachable(address: ipaddress.IPv4Address | ipaddress.IPv6Address) -> bool:
    return not (address.is_loopback or address.is_link_local)
