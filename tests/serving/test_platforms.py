"""Systems that CI does not have: what they would install, and what they would run differently."""

import asyncio
import os
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
import uvicorn
from django.db import connection

from tests.reference import ROOT
from tests.server import Server
from tests.serving.test_installation import needs_index
from tests.serving.test_serving import assert_whole_site
from yukon_site.ops import disk
from yukon_site.server import network, startup
from yukon_site.server.connection import Connection

# The oldest and the newest Python on each. docs/deploy.md says why the others are missing.
PYTHONS = {
    "x86_64-apple-darwin": ["3.11", "3.13"],
    "aarch64-apple-darwin": ["3.11", "3.14"],
    "x86_64-pc-windows-msvc": ["3.11", "3.14"],
    "aarch64-pc-windows-msvc": ["3.12", "3.14"],
}
WITHOUT_UVLOOP = """
import runpy, sys
sys.modules["uvloop"] = None
runpy.run_module("yukon_site", run_name="__main__")
"""


def resolve(platform, python, *options):
    command = [sys.executable, "-m", "uv", "pip", "compile", "pyproject.toml", "--quiet"]
    command += ["--python", sys.executable, "--python-version", python]
    command += ["--python-platform", platform, "--no-header", "--no-annotate", *options]
    # Like pip, it should trust the certificates that the system does.
    env = os.environ | {"UV_NATIVE_TLS": "1"}
    done = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.split()


@needs_index
@pytest.mark.parametrize(("platform", "python"), [(p, v) for p in PYTHONS for v in PYTHONS[p]])
def test_the_versions_that_an_install_would_choose_all_have_wheels(platform, python):
    chosen = resolve(platform, python)
    assert any(pin.startswith("llvmlite==") for pin in chosen)
    assert chosen == resolve(platform, python, "--only-binary", ":all:")


def test_the_whole_site_is_served_without_uvloop(tmp_path):
    command = [sys.executable, "-c", WITHOUT_UVLOOP, "serve", "--port"]
    with Server(tmp_path, command=command).prepare("") as server:
        assert_whole_site(server)
    assert (server.process.returncode, server.log.read_text()) == (0, "")


def test_without_uvloop_a_reply_is_not_held_back_for_the_last_ones_acknowledgement():
    class Seen(Connection):
        def connection_made(self, transport):
            super().connection_made(transport)
            line = transport.get_extra_info("socket")
            found.append(line.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY))
            server.should_exit = True

    found, options = [], startup._options()
    assert options["http"] is Connection
    server = uvicorn.Server(uvicorn.Config(print, **options | {"http": Seen, "lifespan": "off"}))
    with (
        network.listen("127.0.0.1", 0) as listener,
        socket.create_connection(listener.getsockname()),
        ThreadPoolExecutor(1) as thread,
    ):
        thread.submit(asyncio.run, server.serve([listener])).result()
    assert list(map(bool, found)) == [True]


@pytest.mark.parametrize(
    ("virtual", "address"),
    [
        ("docker0", "172.17.0.1"),
        ("bridge100", "192.168.64.2"),
        ("vnic0", "192.168.5.2"),
        ("utun4", "100.101.3.4"),
        ("Hyper-V Virtual Ethernet Adapter", "192.168.208.5"),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        ("VMware Virtual Ethernet Adapter for VMnet8", "192.168.40.1"),
        ("Ein unbekannter Adapter", "192.168.137.1"),
    ],
)
def test_links_carry_the_real_networks_address_and_no_virtual_one(
    monkeypatch, settings, virtual, address
):
    adapters = {"lo": "127.0.0.1", virtual: address, "Intel(R) Wi-Fi 6 AX201": "10.0.0.7"}
    found = [
        SimpleNamespace(name="{4D36E972}", nice_name=name, ips=[SimpleNamespace(ip=ip)])
        for name, ip in adapters.items()
    ]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: found)
    settings.NETWORK_URL = ""
    greeting = startup._announce(SimpleNamespace(getsockname=lambda: ("0.0.0.0", 8000)))
    assert "join at http://10.0.0.7:8000/" in greeting
    assert settings.NETWORK_URL == "http://10.0.0.7:8000"


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="needs IPv6")
def test_listening_on_every_ipv6_address_takes_ipv4_too():
    with network.listen("::", 0) as listener:
        socket.create_connection(("127.0.0.1", listener.getsockname()[1])).close()
    assert network.with_mapped(["10.0.0.0/8"]) == ["10.0.0.0/8", "::ffff:10.0.0.0/104"]


def test_sqlite_asks_macos_to_flush_the_drives_own_cache(db):
    if connection.vendor != "sqlite":
        pytest.skip("a setting of SQLite's")
    with connection.cursor() as cursor:
        assert cursor.execute("PRAGMA fullfsync").fetchone() == (1,)


def test_on_macos_a_backup_or_a_key_is_flushed_past_the_drives_cache(monkeypatch, tmp_path):
    asked = []
    fcntl = SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda _, command: asked.append(command))
    monkeypatch.setitem(sys.modules, "fcntl", fcntl)
    monkeypatch.setattr(disk, "sys", SimpleNamespace(platform="darwin"))
    with (tmp_path / "file").open("w") as file:
        disk.sync(file)
    assert asked == [51]
