"""The README's two ways to reach another town, read from there and run on loopback."""

import re
import shlex
import subprocess

import pytest

from tests.ops.caddy import Caddy
from tests.reference import ROOT
from tests.remote import Remote, frame_with
from tests.server import Server
from tests.services import needs_services

pytestmark = needs_services

README = (ROOT / "README.md").read_text()
(CADDYFILE,) = re.findall(r"```caddyfile\n(.*?)```", README, re.DOTALL)
(TUNNEL_PORT,) = re.findall(r"^tailscale funnel --bg (\d+)$", README, re.MULTILINE)
DOMAIN, FUNNEL = "yukon.example.org", "my-computer.my-tailnet.ts.net"
# Caddy makes no certificate for a name under ts.net, so the stand-in has another.
TUNNEL = "tunnel.example"
# cloudflared adds the visitor to whatever list they sent, and names no host.
_CLOUDFLARED = """
    header_up X-Forwarded-For "203.0.113.66, {remote_host}"
    header_up -X-Forwarded-Host
"""
# How each tunnel's headers differ from Caddy's own.
STAND_INS = {
    "tailscale": "",
    "cloudflared": _CLOUDFLARED,
    "hidden host": f"{_CLOUDFLARED} header_up Host localhost:8000",
}


def stand_in(tunnel):
    return f"{TUNNEL} {{\n reverse_proxy 127.0.0.1:{TUNNEL_PORT} {{\n{STAND_INS[tunnel]}\n}}\n}}\n"


def started_as_shown(folder, name, url):
    """The server that the README's `make run` line for that name starts."""
    (line,) = re.findall(rf"^make run URL=https://{name}$", README, re.MULTILINE)
    words = line.replace(f"https://{name}", url).split()
    dry_run = [*words, "--dry-run", "--old-file=.venv/.site", "--no-print-directory"]
    recipe = subprocess.run(dry_run, cwd=ROOT, check=True, capture_output=True, text=True).stdout
    by_make, _, _, *options = shlex.split(recipe.replace("\\\n", ""))
    # The proxy in the README looks for it there.
    assert options[:4] == ["--host", "127.0.0.1", "--port", "8000"]
    env = dict([by_make.split("=")], YUKON_RATE_GUESTS="1")
    server = Server(folder, options=options, env=env)
    del server.env["YUKON_BACKUPS"]
    return server


def pointed_at(server, site):
    assert "127.0.0.1:8000" in site
    return site.replace("127.0.0.1:8000", f"127.0.0.1:{server.port}")


def assert_people_can_play(caddy, server):
    ada, ben, bens_twin = map(caddy.visitor, ["127.0.0.2", "127.0.0.3", "127.0.0.3"])
    page = ada.open("/yukon/1")
    assert (page.status_code, page.history) == (200, [])
    assert caddy.url in page.text
    assert ada.http.get(re.search(r'"(/static/[^"]+)"', page.text)[1]).status_code == 200
    ada.play("5C-7")
    with caddy.socket(ada.address) as watching:
        frame_with(watching, 'data-version="1"')
        ada.play("AS-7")
        frame_with(watching, 'data-version="2"')
    assert server.log.read_text() == ""
    # One new guest is allowed from each address.
    for visitor, status in ((ben, 200), (bens_twin, 429)):
        visitor.open("/yukon/1")
        assert visitor.send("5C-7").status_code == status


def test_a_rented_machine_serves_through_the_readmes_caddyfile(tmp_path):
    caddy = Caddy(tmp_path / "caddy", DOMAIN)
    with (
        started_as_shown(tmp_path, DOMAIN, caddy.url) as server,
        caddy.serving(pointed_at(server, CADDYFILE)),
    ):
        assert_people_can_play(caddy, server)
        plain = caddy.visitor("127.0.0.2").http.get(
            f"http://{DOMAIN}:{caddy.plain}/yukon/1", follow_redirects=False
        )
        assert re.fullmatch(rf"https://{DOMAIN}(:\d+)?/yukon/1", plain.headers["location"])
    assert f"{tmp_path}/data/backups/daily, which keeps the last 7" in server.greeting
    assert "run: . .venv/bin/activate" in server.greeting


@pytest.mark.parametrize("tunnel", STAND_INS)
def test_a_home_computer_serves_through_a_tunnel_and_at_its_own_address(tmp_path, tunnel):
    caddy = Caddy(tmp_path / "caddy", TUNNEL)
    with (
        started_as_shown(tmp_path, FUNNEL, caddy.url) as server,
        caddy.serving(pointed_at(server, stand_in(tunnel))),
    ):
        assert_people_can_play(caddy, server)
        owner = Remote(server)
        owner.open("/yukon/1")
        # Like Safari, httpx would not send a secure cookie back.
        owner.http.headers["Origin"] = server.url
        owner.play("5C-7")
        with owner.socket(owner.address, origin=server.url) as watching:
            frame_with(watching, 'data-version="1"')


@pytest.mark.parametrize(("tunnel", "status"), [("cloudflared", 400), ("hidden host", 403)])
def test_when_the_tunnels_address_has_changed_one_line_gives_the_new_one(tmp_path, tunnel, status):
    caddy = Caddy(tmp_path / "caddy", TUNNEL)
    with (
        started_as_shown(tmp_path, FUNNEL, "https://yesterday.example") as server,
        caddy.serving(pointed_at(server, stand_in(tunnel))),
    ):
        for address in ("127.0.0.2", "127.0.0.3"):
            refusal = caddy.visitor(address).http.post("/feedback")
            assert refusal.status_code == status
            assert "public address is https://yesterday.example" in refusal.text
    (line,) = server.log.read_text().splitlines()
    assert line.endswith(f"start Yukon again with URL={caddy.url}")
