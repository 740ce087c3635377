import re
import socket
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from html import unescape

import httpx
import pytest
from websockets.exceptions import InvalidStatus

from tests.reference import ROOT
from tests.remote import Remote, frame_with
from tests.server import Server, first_start
from yukon_site import environment, services


def assert_whole_site(server):
    """Pages, every file that they name, moves and sockets."""
    player, friend = Remote(server), Remote(server)
    page = player.open("/yukon/1").text
    files = re.findall(r'"(/static/[^"]+)"', page)
    assert len(files) > 5
    assert {player.http.get(file).status_code for file in files} == {200}
    player.play("5C-7")
    with friend.socket(player.address) as watching:
        assert frame_with(watching, 'data-version="1"').count("data-pile") == 11
        (reply,) = player.play("AS-7")
        assert unescape(frame_with(watching, 'data-version="2"')) == unescape(reply.text)


def failure(folder, *arguments, **env):
    command = [sys.executable, "-m", "yukon_site", "serve", *arguments]
    env = Server(folder, env=env).env
    done = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1), done.stderr
    return done.stderr


def test_the_first_start_sets_everything_up_privately():
    data = first_start().folder / "data"
    assert stat.S_IMODE(data.stat().st_mode) == 0o700
    assert stat.S_IMODE((data / "secret_key").stat().st_mode) == 0o600
    assert "yukon serve --host 0.0.0.0" in first_start().greeting


def test_the_whole_site_is_served(server):
    assert_whole_site(server)


def test_runserver_serves_the_whole_site(tmp_path):
    command = [sys.executable, "manage.py", "runserver", "--noreload"]
    with Server(tmp_path, command=command).prepare("") as dev:
        assert_whole_site(dev)


def test_pages_and_static_files_are_compressed_and_static_files_cached(server):
    page = httpx.get(f"{server.url}/yukon/1", trust_env=False)
    style = httpx.get(
        server.url + re.search(r'"(/static/[^"]+css)"', page.text)[1], trust_env=False
    )
    assert page.headers["content-encoding"] == style.headers["content-encoding"] == "gzip"
    player = Remote(server)
    player.open("/yukon/1")
    player.http.headers["HX-Request"] = "true"
    (reply,) = player.play("5C-7")
    assert (reply.headers["content-encoding"], player.version) == ("gzip", 1)
    assert "immutable" in style.headers["cache-control"]
    assert page.headers["cache-control"] == "no-store"


@pytest.mark.parametrize("path", ["/game/" + "a" * 32, "/daily/999", "/elsewhere"])
def test_a_socket_to_nothing_is_refused(server, path):
    with pytest.raises(InvalidStatus, match="403"):
        Remote(server).socket(path)


def test_a_socket_speaks_its_pages_language_or_else_the_one_that_a_page_would(server):
    player = Remote(server)
    player.open("/yukon/1")
    player.play("5C-7")

    def hears(words, query=""):
        with player.socket(player.address + query, {"Accept-Language": "de-AT,en;q=0.5"}) as socket:
            return words in unescape(socket.recv(60))

    assert hears("Spalte 1")
    assert hears("Spalte 1", "?language=xx")
    player.post("/me/language", language="fr").raise_for_status()
    assert hears("Colonne 1")
    assert hears("Columna 1", "?language=es&other=1")


def test_of_commands_that_race_for_one_version_exactly_one_is_applied(server):
    player = Remote(server)
    player.open("/yukon/1")
    with ThreadPoolExecutor(8) as threads:
        twins = threads.map(lambda _: player.send("5C-7", id="same", version=0), range(8))
        assert [reply.status_code for reply in twins] == [200] * 8
        rivals = threads.map(lambda _: player.send("AS-7", version=1), range(8))
        assert sorted(reply.status_code for reply in rivals) == [200] + [409] * 7
    player.open(player.address)
    assert player.version == 2


def test_a_busy_port_gets_one_clear_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port} is already in use" in failure(tmp_path, "--port", str(port))


def test_an_unwritable_folder_gets_one_clear_line(tmp_path):
    (tmp_path / "file").touch()
    line = failure(tmp_path, "--port", "0", YUKON_DATA_DIR=str(tmp_path / "file" / "data"))
    assert "cannot write to the data folder" in line


def test_a_damaged_database_gets_one_clear_line_and_is_left_alone(tmp_path):
    database = tmp_path / "data" / "yukon.sqlite3"
    database.parent.mkdir()
    database.write_text("not a database " * 99)
    assert "cannot use the database" in failure(tmp_path, "--port", "0")
    assert database.read_text() == "not a database " * 99


def test_a_malformed_public_address_gets_one_clear_line(tmp_path):
    assert "YUKON_URL" in failure(tmp_path, "--port", "0", YUKON_URL="cards.example/yukon")


def test_advice_names_make_only_to_someone_who_used_it(monkeypatch):
    assert environment.command_with("port", 8001) == "yukon serve --port 8001"
    assert f"{environment.BY_MAKE}=1 " in (ROOT / "Makefile").read_text()
    monkeypatch.setenv(environment.BY_MAKE, "1")
    assert environment.command_with("port", 8001) == "make run PORT=8001"


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        ("https://Cards.example:443/", "https://cards.example"),
        ("http://cards.example:80", "http://cards.example"),
        ("http://cards.example:443", "http://cards.example:443"),
        ("https://[::1]:443", "https://[::1]"),
        ("https://bücher.example", "https://xn--bcher-kva.example"),
    ],
)
def test_the_public_address_is_kept_as_a_browser_writes_an_origin(monkeypatch, typed, origin):
    monkeypatch.setenv("YUKON_URL", typed)
    assert environment.public_url() == origin


def test_behind_a_tunnel_moves_work_or_the_refusal_names_the_address(server):
    player = Remote(server)
    player.open("/yukon/1")
    player.http.headers["Origin"] = "https://tunnel.example"
    refused = player.send("5C-7")
    assert (refused.status_code, "cookies" in refused.text) == (403, False)
    assert "set its public address" in refused.text
    assert "set YUKON_URL" in server.log.read_text()
    player.http.headers["Host"] = "tunnel.example"
    player.http.headers["Cookie"] = "; ".join(map("=".join, player.http.cookies.items()))
    player.play("5C-7")


def test_sites_on_different_databases_of_one_redis_do_not_hear_each_other(monkeypatch):
    prefixes = []
    for url in ("redis://cache", "redis://cache/0", "redis://cache/3", "unix:///redis?db=4"):
        monkeypatch.setenv("REDIS_URL", url)
        prefixes.append(services.channel_layer()["CONFIG"]["prefix"])
    assert prefixes == ["yukon", "yukon", "yukon3", "yukon4"]
