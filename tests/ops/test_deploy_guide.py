"""The configuration in docs/deploy.md, read from there and really run."""

import os
import re
import shlex
import shutil
import ssl
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest
from django.conf import settings
from websockets.sync.client import connect

from tests.ports import reserved_port
from tests.reference import ROOT
from tests.remote import Remote, frame_with
from tests.server import Server
from tests.services import needs_services
from yukon_site.environment import BY_MAKE, BY_URL_OPTION, NETWORK_URL, read_file

GUIDE = (ROOT / "docs" / "deploy.md").read_text()
ODD_URL = "postgres://yukon:a$b;c@127.0.0.1/yukon?sslmode=prefer&application_name=${HOME}"
AROUND = """
daemon off; master_process off; pid nginx.pid; error_log stderr notice;
events {}
http {
    access_log off;
    client_body_temp_path t; proxy_temp_path t; fastcgi_temp_path t;
    uwsgi_temp_path t; scgi_temp_path t;
    include site.conf;
}
"""


def block(language, replacements):
    (text,) = re.findall(rf"```{language}\n(.*?)```", GUIDE, re.DOTALL)
    for theirs, ours in replacements.items():
        assert theirs in text
        text = text.replace(theirs, str(ours))
    return text


@pytest.fixture
def proxied(tmp_path):
    plain, secure = reserved_port(), reserved_port()
    url = f"https://127.0.0.1:{secure}"
    certify = (
        "openssl req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=test -keyout privkey.pem "
        "-out fullchain.pem -addext subjectAltName=IP:127.0.0.1"
    )
    subprocess.run(certify.split(), cwd=tmp_path, check=True, capture_output=True)
    env = {"YUKON_URL": url, "YUKON_TRUSTED_PROXIES": "127.0.0.1", "YUKON_LOG": "info"}
    with Server(tmp_path, env=env) as server:
        ours = {
            "127.0.0.1:8000": f"127.0.0.1:{server.port}",
            "listen 80;": f"listen 127.0.0.1:{plain};",
            "listen 443 ": f"listen 127.0.0.1:{secure} ",
            "/etc/letsencrypt/live/yukon.example.org": tmp_path,
            "https://yukon.example.org": url,
        }
        (tmp_path / "site.conf").write_text(block("nginx", ours))
        (tmp_path / "nginx.conf").write_text(AROUND)
        program = shutil.which("nginx") or "/usr/sbin/nginx"
        command = [program, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as nginx:
            try:
                # It logs its limits once it is listening.
                assert any("getrlimit" in line for line in nginx.stderr), "nginx did not start"
                trust = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
                yield SimpleNamespace(url=url, plain=plain, trust=trust, log=server.log)
            finally:
                nginx.kill()


@needs_services
def test_pages_moves_sockets_and_addresses_pass_through_the_documented_nginx(proxied):
    player = Remote(proxied)
    player.http = httpx.Client(
        base_url=proxied.url,
        transport=httpx.HTTPTransport(verify=proxied.trust, local_address="127.0.0.2"),
        headers={"Origin": proxied.url, "X-Forwarded-For": "127.0.0.99"},
        follow_redirects=True,
        timeout=60,
        trust_env=False,
    )
    page = player.open(f"http://127.0.0.1:{proxied.plain}/yukon/1")
    assert (page.url, page.status_code) == (f"{proxied.url}/yukon/1", 200)
    assert "max-age" in page.headers["strict-transport-security"]
    assert player.http.get(re.search(r'"(/static/[^"]+)"', page.text)[1]).status_code == 200
    player.play("5C-7")
    address = f"{proxied.url.replace('https', 'wss')}/ws{player.address}"
    with connect(address, ssl=proxied.trust, origin=proxied.url, proxy=None) as watching:
        frame_with(watching, 'data-version="1"')
        player.play("AS-7")
        frame_with(watching, 'data-version="2"')
    assert player.http.get("/healthz").status_code == 200
    movers = re.findall(r'([\d.]+):\d+ - "POST', proxied.log.read_text())
    assert movers == ["127.0.0.2"] * 2


@needs_services
@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd-analyze")
def test_systemd_accepts_the_documented_service_file(tmp_path):
    unit = tmp_path / "yukon.service"
    unit.write_text(block("ini", {"/opt/yukon/bin": Path(sys.executable).parent}))
    checked = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert checked.returncode == 0, checked.stderr
    assert "yukon.service" not in checked.stdout + checked.stderr


@pytest.mark.parametrize("quote", ["", "'", '"'])
def test_a_setting_is_read_as_it_was_written(tmp_path, monkeypatch, quote):
    monkeypatch.setenv("DATABASE_URL", "")
    monkeypatch.delenv("DATABASE_URL")
    (tmp_path / "env").write_text(f"# Ours\n\nDATABASE_URL={quote}{ODD_URL}{quote}\r\n")
    read_file(tmp_path / "env")
    assert os.environ["DATABASE_URL"] == ODD_URL


def test_the_documented_shell_function_passes_every_setting_on_as_it_was_written(tmp_path):
    (tmp_path / "env").write_text(f"DATABASE_URL={ODD_URL}\n")
    (function,) = re.findall(r"^yukon\(\) .*", GUIDE, re.MULTILINE)
    for theirs, ours in {
        "runuser -u yukon --": "",
        "/opt/yukon/bin/yukon": f"{shlex.quote(sys.executable)} -m yukon_site",
        "/etc/yukon.env": shlex.quote(str(tmp_path / "env")),
    }.items():
        function = function.replace(theirs, ours)
    show = "yukon manage shell --no-imports -c 'import os; print(os.environ.get(\"DATABASE_URL\"))'"
    command, env = ["sh", "-c", f"{function}; {show}"], Server(tmp_path).env
    done = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == (f"{ODD_URL}\n", "")


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        (None, "cannot read the settings in env (No such file or directory)"),
        (b"\n# Ours\n\nDATABASE_URL='postgres:///yukon\n", "line 4 of env should look like"),
        (b"postgres:///yukon\n", "line 1 of env should look like NAME=value"),
        (b"A=\0", "line 1 of env should look like NAME=value"),
        ("A=b".encode("utf-16"), "env is not text in UTF-8"),
    ],
)
def test_a_settings_file_is_read_whole_or_refused(yukon, text, refusal):
    if text:
        Path("env").write_bytes(text)
    status, printed, (line,) = yukon("--env-file env deal 1")
    assert (status, printed, refusal in line) == (2, [], True)


def test_the_guide_lists_every_setting_and_the_true_limits():
    code = "".join(path.read_text() for path in (ROOT / "yukon_site").rglob("*.py"))
    limits = {f"YUKON_RATE_{name.upper()}": rate[0] for name, rate in settings.RATES.items()}
    limits |= {f"YUKON_{n}": getattr(settings, n) for n in dir(settings) if n.startswith("MAX_")}
    read = set(re.findall(r'"(YUKON_[A-Z_]+|[A-Z]+_URL)"', code))
    read -= {BY_MAKE, BY_URL_OPTION, NETWORK_URL}
    listed = dict(re.findall(r"^\| `([A-Z_]+)` \| (\S+) ", GUIDE, re.MULTILINE))
    assert set(listed) == read | set(limits)
    assert {name: int(listed[name]) for name in limits} == limits
