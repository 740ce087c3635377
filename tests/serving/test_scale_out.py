"""Two real server processes on one PostgreSQL and one Redis."""

import re
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed

from tests.golden import WINS
from tests.remote import Remote, frame_with
from tests.server import Server
from tests.services import needs_services
from tests.serving.test_serving import assert_whole_site

pytestmark = needs_services

SUPPLY = "from tests.supply import *; supply_golden_deal(); fill_supply(secret_deals=4)"


@pytest.fixture
def shared(postgres, redis):
    return {
        "DATABASE_URL": postgres.new_database(),
        "REDIS_URL": redis.url,
        "YUKON_SECRET_KEY": "the same on every machine " * 3,
        "YUKON_HEARTBEAT_SECONDS": "1",
    }


@pytest.fixture
def pair(shared, tmp_path):
    first, second = (Server(tmp_path / name, env=shared) for name in "ab")
    with first.prepare(SUPPLY), second:
        yield first, second


def twin(person, server):
    """The same browser, whose next request the balancer sends to another process."""
    other = Remote(server)
    other.http.cookies, other.address = person.http.cookies, person.address
    return other


def together(*calls):
    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(lambda call: call(), calls))


def test_moves_spectators_and_presence_cross_processes(pair):
    first, second = pair
    player, near, far = Remote(first), Remote(first), Remote(second)
    player.open("/yukon/1")
    both = [player, twin(player, second)] * 4
    opening = together(*(lambda p=p: p.send("5C-7", id="same", version=0) for p in both))
    assert [reply.status_code for reply in opening] == [200] * 8
    rivals = together(*(lambda p=p: p.send("AS-7", version=1) for p in both))
    assert sorted(reply.status_code for reply in rivals) == [200] + [409] * 7
    assert (
        first.shell(
            "from games.play.models import *; print(Player.objects.count(), Move.objects.count())"
        )
        == "1 2"
    )

    address = player.address
    with (
        player.socket(f"{address}/crowd") as crowd,
        far.socket(address) as there,
        near.socket(address),
    ):
        frame_with(there, 'data-version="2"')
        frame_with(crowd, "2 visitors watching")
        player.version = 2
        player.play("undo")
        frame_with(there, 'data-version="3"')


def test_a_suggestion_and_its_answer_cross_processes(pair):
    player, helper = map(Remote, pair)
    player.open("/yukon/1")
    helper.open(link := re.search(r"/help/\w+", player.post(f"{player.address}/ask").text)[0])
    helper.post(link, name="Ben")
    path = f"{player.address}/suggestions"
    with player.socket(path) as mine, helper.socket(path) as theirs:
        frame_with(mine, 'data-role="player"')
        helper.post(f"{player.address}/suggest", move="5C-7", version=0)
        frame_with(mine, 'data-move="5C-7"')
        player.post(path, **{"pass": "5C-7"})
        frame_with(theirs, "did not play your move")


def test_there_is_one_daily_however_many_ask_and_its_board_crosses_processes(pair):
    people = [Remote(server) for server in pair * 6]
    pages = together(*(lambda p=p: p.open("/daily?board=world") for p in people))
    (path,) = {re.search(r'ws-connect="/ws([^"]+)"', page.text)[1] for page in pages}
    with people[1].socket(path) as board:
        starters = [*people, twin(people[0], pair[1])]
        together(*(lambda p=p: p.post("/daily/yukon/start").raise_for_status() for p in starters))
        together(*(lambda p=p: p.play("AD-F 9S-2 AS-F resign") for p in people))
        while "playing" in (frame := frame_with(board, "12 players")):
            pass
    assert frame.count("<b>4%</b>") == 12
    tallies = "Tally.objects.filter(count__gt=0).values_list('count', flat=True)"
    counts = f"print(Daily.objects.count(), list({tallies}))"
    assert pair[0].shell(f"from games.daily.models import *; {counts}") == "1 [12, 12]"


def test_a_race_starts_once_and_ends_for_racers_on_both_processes(pair):
    host, guest = racers = [Remote(server) for server in pair]
    for racer in racers:
        racer.open("/race")
    race = host.post("/race").url.path
    guest.post(f"{race}/join")
    with guest.socket(race) as news:
        together(*[lambda: host.post(f"{race}/start")] * 2)
        frame_with(news, 'data-race="running"')
        for racer in racers:
            racer.post(f"{race}/cards")
        host.play(WINS["yukon"][1])
        guest.play("resign")
        frame_with(news, 'data-race="over"')
    assert guest.send("AD-F").status_code == 422


def test_a_rate_limit_is_shared(shared, tmp_path):
    env = shared | {"YUKON_RATE_GUESTS": "4"}
    with Server(tmp_path / "a", env=env) as first, Server(tmp_path / "b", env=env) as second:
        visitors = [Remote(server) for server in (first, second) * 5]
        for visitor in visitors:
            visitor.open("/yukon/1")
        statuses = [visitor.send("5C-7").status_code for visitor in visitors]
    assert statuses == [200] * 4 + [429] * 6


def test_play_goes_on_while_redis_is_away_and_spectators_catch_up(pair, redis):
    player, friend = (Remote(server) for server in pair)
    player.open("/yukon/1")
    player.play("5C-7")
    with friend.socket(player.address) as watching:
        frame_with(watching, 'data-version="1"')
        assert player.http.get("/healthz").status_code == 200
        redis.stop()
        player.play("AS-7 undo")
        assert "channel layer: failed" in player.http.get("/healthz").text
        frame_with(watching, 'data-version="3"')
        other = Remote(pair[0])
        other.open("/yukon/1")
        other.play("5C-7")
        with friend.socket(other.address) as latecomer:
            frame_with(latecomer, 'data-version="1"')
            redis.start()
            for mover, socket in ((player, watching), (other, latecomer)):
                # A patch, unlike a heartbeat's snapshot, can only have come through Redis.
                for word in ["undo", "redo"] * 30:
                    mover.play(word)
                    if "data-say" in frame_with(socket, f'data-version="{mover.version}"'):
                        break
                else:
                    pytest.fail("updates never came through Redis again")
    assert all("Traceback" not in server.log.read_text() for server in pair)


def test_with_redis_stalled_probes_answer_and_play_and_heartbeats_go_on(shared, redis, tmp_path):
    with Server(tmp_path, env=shared) as server:
        player, monitor = Remote(server), Remote(server)
        player.open("/yukon/1")
        player.play("5C-7")
        with Remote(server).socket(player.address) as watching:
            frame_with(watching, 'data-version="1"')
            redis.process.send_signal(signal.SIGSTOP)
            assert "channel layer: failed" in monitor.http.get("/healthz").text
            probes = together(*[lambda: monitor.http.get("/healthz").status_code] * 20)
            assert probes == [503] * 20
            player.play("AS-7")
            assert player.open("/games").status_code == 200
            frame_with(watching, 'data-version="2"')
            redis.process.send_signal(signal.SIGCONT)
            assert monitor.http.get("/healthz").status_code == 200
    log = server.log.read_text()
    assert (log.count("layer failed"), log.count("is back"), "Traceback" in log) == (1, 1, False)


def test_two_workers_serve_the_whole_site_and_stop_cleanly(shared, tmp_path):
    server = Server(tmp_path, env=shared, options=["--workers", "2"])
    with server:
        assert_whole_site(server)
    assert (server.process.returncode, server.log.read_text()) == (0, "")


def test_workers_know_each_visitors_address(shared, tmp_path):
    with Server(tmp_path, env=shared | {"YUKON_LOG": "info"}, options=["--workers", "2"]) as server:
        assert Remote(server).http.get("/healthz").status_code == 200
    assert re.search(r'127\.0\.0\.1:\d+ - "GET /healthz', server.log.read_text())


def test_a_spectator_who_signs_out_on_another_process_is_shut_out(shared, tmp_path):
    first, second = (
        Server(tmp_path / n, env=shared | {"YUKON_HEARTBEAT_SECONDS": "15"}) for n in "ab"
    )
    with first, second:
        ada, ben = Remote(first), Remote(first)
        ada.open("/yukon/743"), ben.open("/account")
        ada.play("AD-F")
        ada.post("/me/audience", audience="friends")
        ben.post("/account/register", name="Ben", password="seven tall columns")
        ben.post(re.search(r"/invite/\w+", ada.http.get("/friends").text)[0])
        with ben.socket(ada.address) as watching, ben.socket("/friends") as own:
            frame_with(watching, "data-card"), frame_with(own, "friend-list")
            twin(ben, second).post("/account/sign-out")
            for socket in (own, watching):
                with pytest.raises(ConnectionClosed) as closed:
                    frame_with(socket, "a frame that never comes")
                assert closed.value.rcvd.code == 4403


def test_clubs_notices_and_pairing_cross_processes(pair):
    ada, ben = (Remote(server) for server in pair)
    for person, name in ((ada, "Ada"), (ben, "Ben")):
        person.open("/games")
        person.post("/me/name", name=name)
    page = ada.post("/club", name="The Does")
    with ada.socket(page.url.path) as club:
        ben.post(re.search(r"/club/join/\w+", page.text)[0])
        with ben.socket("/notices") as notices:
            frame_with(club, 'class="online"')
            ada.post(f"{page.url.path}/race")
            frame_with(notices, "invites you")
        ben.post("/daily/yukon/start")
        frame_with(club, "playing")
    hers, his = together(*(lambda p=p: p.post("/race/now").url.path for p in (ada, ben)))
    assert hers == his
