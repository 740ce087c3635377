"""`--url`: what it accepts, what it believes of a proxy, and what a wrong set-up is told."""

import asyncio
import os
from types import SimpleNamespace
from unittest.mock import patch

import pytest

from yukon_site import environment
from yukon_site.server import startup
from yukon_site.server.entrance import Entrance

PUBLIC = "https://cards.example"
PROXY = {"host": "cards.example", "x_forwarded_for": "203.0.113.9", "x_forwarded_proto": "https"}
BROWSER = {"sec_fetch_mode": "navigate"}
HERE = "127.0.0.1:8000"


@pytest.fixture(autouse=True)
def _own_environment():
    with patch.dict(os.environ):
        yield


@pytest.fixture
def started(settings):
    """Sets what `--url` sets, or with `proxies` the two variables, and gives a way to visit."""

    def start(url=PUBLIC, proxies=None):
        settings.PUBLIC_URL, settings.SECURE_SSL_REDIRECT = url, url.startswith("https")
        settings.LOCAL_PROXY = bool(url) and proxies is None
        settings.TRUSTED_PROXIES = ["127.0.0.1"] if settings.LOCAL_PROXY else proxies or []
        if proxies is not None:
            os.environ["YUKON_URL"] = url

        async def site(scope, receive, send):
            cookie = (b"Set-Cookie", b"a=b; HttpOnly; Secure")
            await send({"type": "http.response.start", "headers": [cookie]})

        entrance = Entrance(site)

        def visit(peer="127.0.0.1", path="/", **headers):
            sent = [(k.replace("_", "-").encode(), v.encode()) for k, v in headers.items() if v]
            scope = {"type": "http", "scheme": "http", "path": path, "client": (peer, 1)}
            reply = asyncio.Queue()
            asyncio.run(entrance(scope := scope | {"headers": sent}, None, reply.put))
            ((_, cookie),) = reply.get_nowait()["headers"]
            origin = dict(scope["headers"]).get(b"origin", b"").decode()
            return SimpleNamespace(
                scheme=scope["scheme"], client=scope["client"][0], origin=origin, cookie=cookie
            )

        return visit

    return start


@pytest.mark.parametrize(
    ("option", "advice"),
    [
        ("--url cards.example", "does not start with https://; use --url https://cards.example"),
        ("--url cards.example:8443/a", "use --url https://cards.example:8443"),
        ("--url https://cards.example/yukon?a", "name to itself; use --url https://cards.example"),
        ("--url ftp://cards.example", "give one like --url https://yukon.example.org"),
        ("--url https://a,b", "give one like --url https://yukon.example.org"),
        ("--url=", "is empty; give one like --url https://yukon.example.org"),
        ("--backups -1", "say how many to keep, or 0 to make none"),
    ],
)
def test_a_malformed_option_stops_the_start_and_says_what_to_type(yukon, option, advice):
    status, _, (line,) = yukon(f"serve {option}")
    assert (status, line[-len(advice) :]) == (2, advice)


@pytest.mark.parametrize(("option", "kept"), [("", "3"), ("--backups", "7"), ("--backups 0", "0")])
def test_the_option_for_backups_overrides_the_variable(yukon, monkeypatch, option, kept):
    monkeypatch.setattr(startup, "serve", lambda *_: print(os.environ["YUKON_BACKUPS"]))
    os.environ["YUKON_BACKUPS"] = "3"
    assert yukon(f"serve {option}") == (0, [kept], [])


@pytest.mark.parametrize(
    ("url", "advice"),
    [
        (PUBLIC, "pass that address on to http://127.0.0.1:8000"),
        ("http://cards.example", "until you use --url https://cards.example"),
        ("http://cards.example:8000", "add --host 0.0.0.0"),
        ("http://localhost:8000", "work on this computer only"),
    ],
)
def test_the_greeting_says_what_else_the_address_needs(started, url, advice):
    started(url)
    assert advice in startup._announce(SimpleNamespace(getsockname=lambda: ("127.0.0.1", 8000)))


@pytest.mark.parametrize(
    ("proxies", "request_", "scheme"),
    [
        (None, PROXY | {"x_forwarded_proto": "http"}, "http"),
        (None, PROXY | {"x_forwarded_proto": "http"} | BROWSER, "https"),
        (None, {"host": HERE}, "https"),
        (None, PROXY | {"peer": "172.17.0.2"}, "https"),
        ([], PROXY | {"x_forwarded_proto": "http"}, "https"),
        (["127.0.0.1"], PROXY, "https"),
        (["127.0.0.1"], {"host": HERE} | BROWSER, "http"),
        (["127.0.0.1"], {"host": "cards.example"} | BROWSER, "https"),
        (["127.0.0.1"], PROXY | {"peer": "172.17.0.2"}, "http"),
        (["127.0.0.1"], PROXY | {"peer": "172.17.0.2"} | BROWSER, "https"),
    ],
)
def test_plain_http_is_left_to_be_redirected_only_where_that_can_end(
    started, proxies, request_, scheme
):
    assert started(proxies=proxies)(**request_).scheme == scheme


def test_only_a_proxy_on_this_machine_is_believed_about_the_visitor(started):
    visit = started()
    assert visit(**PROXY).client == visit("::ffff:127.0.0.1", **PROXY).client == "203.0.113.9"
    assert visit("192.168.1.9", **PROXY).client == "192.168.1.9"


@pytest.mark.parametrize(
    ("change", "own"),
    [
        ({}, True),
        ({"origin": "http://127.0.0.1:9000"}, False),
        ({"origin": "http://other.example", "host": "other.example"}, False),
        ({"x_forwarded_for": "203.0.113.9"}, False),
        ({"peer": "192.168.1.9"}, False),
    ],
)
def test_only_this_computers_own_page_counts_as_the_public_one(started, change, own):
    seen = started()(**{"host": HERE, "origin": f"http://{HERE}"} | change)
    assert (seen.origin == PUBLIC) == own
    assert seen.cookie == (b"a=b; HttpOnly" if own else b"a=b; HttpOnly; Secure")


@pytest.mark.parametrize(
    ("proxies", "request_", "secure"),
    [
        (None, {"host": HERE}, False),
        (None, {"host": "cards.example"}, True),
        (None, PROXY | {"host": HERE}, True),
        (None, {"host": HERE, "origin": PUBLIC}, True),
        (["127.0.0.1"], {"host": HERE}, True),
    ],
)
def test_cookies_are_secure_except_at_the_local_address(started, proxies, request_, secure):
    assert started(proxies=proxies)(**request_).cookie.endswith(b"Secure") == secure


@pytest.mark.parametrize(
    ("start", "request_", "advice"),
    [
        ({"url": ""}, PROXY, "start it again with --url https://cards.example "),
        ({"url": ""}, PROXY | {"host": HERE}, "with --url https://… and the address"),
        ({"url": ""}, {"host": HERE, "origin": PUBLIC}, "with --url https://cards.example "),
        ({}, PROXY | {"host": "new.example"}, "with --url https://new.example"),
        ({}, PROXY | {"host": HERE, "x_forwarded_host": "b.example"}, "--url https://b.example"),
        ({}, PROXY | {"origin": f"{PUBLIC}:8443"}, "with --url https://cards.example:8443"),
        ({}, {"peer": "10.0.0.9", "host": "10.0.0.7:8000"}, f"is {PUBLIC}. Send them there."),
        ({"url": "http://cards.example"}, PROXY, "with --url https://cards.example"),
        ({"proxies": []}, PROXY | {"host": "new.example"}, "with YUKON_URL=https://new.example"),
        ({"proxies": []}, {"host": HERE, "origin": f"http://{HERE}"}, "Send them there."),
        ({"proxies": []}, PROXY, "add 127.0.0.1 to YUKON_TRUSTED_PROXIES"),
        ({}, PROXY | {"peer": "172.17.0.2"}, "add 172.17.0.2 to YUKON_TRUSTED_PROXIES"),
        ({}, {"host": "cards.example"}, "send the X-Forwarded-For"),
        ({}, PROXY | {"x_forwarded_proto": "http"} | BROWSER, "point that straight at Yukon"),
        ({}, PROXY | {"host": "yukon", "x_forwarded_host": "cards.example"}, "keep the Host"),
        ({}, PROXY | {"sec_websocket_key": "a"}, "pass on the Upgrade and Connection"),
    ],
)
def test_a_wrong_set_up_is_told_once_what_to_change(started, caplog, start, request_, advice):
    visit = started(**start)
    visit(**request_)
    visit(**request_ | {"forwarded": "for=another" if "x_forwarded_for" in request_ else ""})
    (said,) = caplog.messages
    assert advice in said


@pytest.mark.parametrize(
    ("start", "request_"),
    [
        ({"url": ""}, {"peer": "10.0.0.9", "host": "den:8000", "origin": "http://den:8000"}),
        ({"url": ""}, {"host": HERE, "origin": f"http://{HERE}"}),
        ({"url": "", "proxies": ["127.0.0.1"]}, PROXY),
        ({"url": "http://den:8000"}, {"peer": "10.0.0.9", "host": "den:8000"}),
        ({"url": f"{PUBLIC}:8443"}, PROXY),
        ({}, {"host": HERE, "origin": f"http://{HERE}"} | BROWSER),
        ({}, PROXY | {"x_forwarded_proto": "http"}),
        ({}, PROXY | {"origin": "https://another-site.example"}),
        ({}, PROXY | {"host": "a b; c"}),
        ({}, PROXY | {"host": "[", "origin": "null"}),
        ({}, {"host": "10.0.0.7", "path": "/healthz"}),
    ],
)
def test_a_request_that_shows_no_fault_in_the_set_up_logs_nothing(started, caplog, start, request_):
    started(**start)(**request_)
    assert caplog.messages == []


def test_made_up_addresses_neither_flood_the_log_nor_hide_another_fault(started, caplog):
    visit = started()
    os.environ[environment.BY_MAKE] = "1"
    for number in range(50):
        visit(**PROXY | {"host": f"host{number}.example"})
    visit("172.17.0.2", **PROXY)
    assert ["with URL=" in said for said in caplog.messages] == [True] * 5 + [False]
