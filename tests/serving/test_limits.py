import logging
import socket as sockets
import subprocess
import sys

import httpx
import pytest
from django.db import OperationalError
from websockets.exceptions import ConnectionClosed, InvalidStatus

from games import rates
from games.play.models import Game
from games.players.models import Player
from tests.people import Person, notice, text
from tests.reference import ROOT
from tests.remote import Remote
from tests.server import Server
from yukon_site.server.connection import MAX_HEAD
from yukon_site.server.logs import OneLine


@pytest.fixture
def limit(settings, clock):
    def set_limit(name, count):
        settings.RATES = settings.RATES | {name: (count, *settings.RATES[name][1:])}

    return set_limit


def test_past_the_limit_on_moves_a_player_is_told_when_to_come_back(ada, ben, limit, clock):
    limit("moves", 2)
    for person in (ada, ben):
        person.open("/yukon/1")
        person.play("5C-7 undo")
    refused = ada.send("redo")
    assert (refused.status_code, refused["Retry-After"], ada.game.version) == (429, "60", 2)
    assert "too many moves" in notice(refused)
    clock.shift(60)
    ada.play("redo")


@pytest.mark.parametrize(("name", "model"), [("games", Game), ("guests", Player)])
def test_past_the_limit_on_new_games_or_guests_nothing_is_created(ada, limit, name, model):
    limit(name, 2)
    statuses = []
    for _ in range(3):
        person = ada if name == "games" else Person()
        person.open("/yukon/1")
        statuses.append(person.send("5C-7").status_code)
    assert (statuses, model.objects.count()) == ([200, 200, 429], 2)


@pytest.mark.parametrize("name", ["solver", "writes"])
def test_a_browser_that_runs_away_is_held_alone_and_then_its_address(
    ada, ben, limit, name, monkeypatch
):
    def hints(person, count):
        person.open("/yukon/1")
        return [person.post(f"{person.address}/hint").status_code for _ in range(count)]

    limit(name, 1)
    monkeypatch.setattr(rates, "ROOM", 2)
    assert (hints(ada, 3), hints(ben, 1), hints(Person(), 1)) == ([200, 429, 429], [200], [429])
    ben.play("5C-7")


def test_a_room_of_a_hundred_new_guests_meets_no_limit_of_their_address(settings, clock):
    """Each shows the win chance, which is asked for after a move every two seconds."""
    a_minute = {"solver": 30 + 10, "writes": 30 + 20, "cheers": 2}
    for guest in range(100):
        for name in ("guests", "feedback", *["sign_ins"] * 4):
            rates.spend(name, "192.0.2.1")
        for name, count in a_minute.items():
            for _ in range(count):
                rates.spend_in_a_room(name, "192.0.2.1", str(guest))
    # A table has up to five, and those of the page before may not have closed yet.
    assert settings.MAX_SOCKETS_AN_ADDRESS >= 100 * 5 * 2


def test_the_lessons_moves_count_as_writes(ada, settings):
    settings.RATES = settings.RATES | {"writes": (1, 10**9)}
    statuses = [ada.post("/learn/move", id=n, version=0, move="9S-2").status_code for n in "ab"]
    assert statuses == [200, 429]


def test_every_limit_has_words_for_whoever_reaches_it(settings):
    assert all("too many" in str(rates.TooFast(name, 1)) for name in settings.RATES)


def test_one_ipv6_connection_counts_as_one_address():
    assert rates.network_of("2001:db8::1") == rates.network_of("2001:db8::ffff:2")
    assert rates.network_of("2001:db8::1") != rates.network_of("2001:db8:0:1::1")


def test_a_full_history_can_still_be_resigned(ada, settings):
    settings.MAX_HISTORY = 2
    ada.open("/yukon/1")
    ada.play("5C-7 undo")
    assert "can have 2 entries" in notice(ada.send("redo"))
    ada.play("resign")


def test_with_the_database_away_a_page_and_a_move_say_to_try_again(ada, monkeypatch):
    def away(*_):
        raise OperationalError("gone")

    ada.open("/yukon/1")
    monkeypatch.setattr("games.players.visitors.Visitor._own_device", away)
    for reply in (ada.get("/"), ada.send("5C-7")):
        assert (reply.status_code, reply["Retry-After"]) == (503, "2")
        assert "try again" in text(reply)


def test_a_visitors_text_cannot_forge_a_log_entry():
    record = logging.makeLogRecord({"msg": "Hello %s", "args": ("x\nERROR forged\x1b[2J",)})
    assert OneLine().format(record) == r"Hello x\nERROR forged\x1b[2J"


def test_with_an_https_address_the_deployment_check_is_clean(tmp_path):
    env = Server(tmp_path, env={"YUKON_URL": "https://cards.example"}).env
    command = [sys.executable, "manage.py", "check", "--deploy", "--fail-level", "WARNING"]
    done = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True)
    assert done.stdout == "System check identified no issues (2 silenced).\n", done.stderr


def test_sockets_bodies_and_frames_are_limited(tmp_path):
    with Server(tmp_path, env={"YUKON_MAX_SOCKETS": "2"}).prepare("") as server:
        visitor = Remote(server)
        with visitor.socket("/live") as first, visitor.socket("/live") as second:
            first.recv(60), second.recv(60)
            with visitor.socket("/live") as third, pytest.raises(ConnectionClosed, match="1013"):
                third.recv(60)
            first.send("x" * 2000)
            with pytest.raises(ConnectionClosed, match="1009"):
                first.recv(60)
        visitor.open("/solve")
        endless = (b"x" * 100_000 for _ in range(30))
        for content in (b"x" * 2_000_000, endless):
            refused = visitor.http.post("/solve", content=content)
            assert (refused.status_code, "over 1 MB" in refused.text) == (400, True)


def test_each_request_may_have_a_head_up_to_the_limit_and_one_past_it_is_cut_off(server):
    def head(size):
        return b"HEAD /healthz HTTP/1.1\r\nHost: a\r\nPad: ".ljust(size - 4, b"x") + b"\r\n\r\n"

    with (
        sockets.create_connection(("127.0.0.1", server.port), timeout=60) as line,
        line.makefile("rb") as replies,
    ):
        for _ in range(2):
            line.sendall(head(MAX_HEAD))
            assert b"".join(iter(replies.readline, b"\r\n")).startswith(b"HTTP/1.1 200 ")
        line.sendall(head(40_000_000)[:MAX_HEAD])
        refusal = replies.read()
    assert refusal.startswith(b"HTTP/1.1 431 ")
    assert b"over 64 KB" in refusal


@pytest.mark.parametrize("proxies", ["", "127.0.0.1"])
def test_forwarded_headers_are_believed_only_from_a_configured_proxy(tmp_path, proxies):
    env = {
        "YUKON_URL": "https://cards.example:443",
        "YUKON_TRUSTED_PROXIES": proxies,
        "YUKON_LOG": "info",
    }
    with (
        Server(tmp_path, env=env).prepare("") as server,
        httpx.Client(base_url=server.url, trust_env=False) as http,
    ):
        said = {"Host": "cards.example", "X-Forwarded-For": "203.0.113.9"}
        secure = http.get("/games", headers=said | {"X-Forwarded-Proto": "https"})
        plain = http.get("/games", headers=said | {"X-Forwarded-Proto": "http"})
        assert (secure.status_code, plain.status_code) == (200, 301 if proxies else 200)
        assert {c.name for c in secure.cookies.jar if c.secure} == {"csrftoken", "yukon_visitor"}
        assert secure.headers["strict-transport-security"] == "max-age=2592000"
        elsewhere = {"Host": "other.example", "X-Forwarded-Proto": "https"}
        assert http.get("/games", headers=elsewhere).status_code == 400
        with Remote(server).socket("/live", origin="https://cards.example") as socket:
            assert "lobby" in socket.recv(60)
        with pytest.raises(InvalidStatus, match="403"):
            Remote(server).socket("/live", origin=server.url)
    assert ("203.0.113.9" in server.log.read_text()) == bool(proxies)


def test_a_form_of_bare_percent_signs_is_refused_before_it_is_decoded(client, db):
    def send(body):
        return client.post("/feedback", body, content_type="application/x-www-form-urlencoded")

    refused = send("text=" + "%" * 3000)
    assert (refused.status_code, "escape nothing" in refused.text) == (400, True)
    assert send("text=" + "%25" * 3000).status_code == 302
