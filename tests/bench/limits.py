"""Requests at each of the site's limits, and how long another player's moves wait meanwhile."""

import json
import re
import resource
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path

from tests.golden import WINS
from tests.releases.make import NAME, PASSWORD
from tests.remote import Remote
from yukon_site.server.connection import MAX_HEAD

MOST_WAIT, MOST_SECONDS, MOST_MEMORY = 0.25, 60, 512 * 2**20
AT_ONCE = 3
_BODY = 1_099_000
_FILL = """
from tests.bench.veterans import *
from games.players.models import Account
Account.objects.create_superuser("Keeper", password=PASSWORD)
fill()
"""


def measure(server):
    """Prints a line for each case. True if all are within `MOST_WAIT` and `MOST_SECONDS`."""
    stored, passed = json.loads(server.prepare("").shell(_FILL)), True
    with server:
        server.wait_for_solver()
        resource.prlimit(server.process.pid, resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
        for name, expected, senders in [*_inputs(server), *_stored_rows(server, **stored)]:
            statuses, seconds, waits = _beside_play(server, senders)
            assert statuses == expected, (name, statuses, server.log.read_text())
            missed = max(waits) > MOST_WAIT or seconds > MOST_SECONDS
            passed &= not missed
            print(
                f"Limits: {name}, {seconds:.1f} s; the slowest of {len(waits):,} moves took "
                f"{max(waits) * 1e3:.0f} ms{' (MISSED)' * missed}"
            )
        peak = re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{server.process.pid}/status").read_text())
        print(f"Limits: memory peaked at {int(peak[1]) / 1024:.0f} MB")
    assert "MemoryError" not in server.log.read_text()
    return passed


def _beside_play(server, senders):
    player, waits = Remote(server), []
    player.open("/yukon/1")
    player.play("5C-7")
    start = time.perf_counter()
    with ThreadPoolExecutor(len(senders)) as threads:
        sending = [threads.submit(send) for send in senders]
        while not waits or not all(each.done() for each in sending):
            for word in ("undo", "redo"):
                sent = time.perf_counter()
                player.play(word)
                waits.append(time.perf_counter() - sent)
                time.sleep(0.005)
    # A 503 is one long record turning away another.
    return {each.result() for each in sending} - {503}, time.perf_counter() - start, waits


def _inputs(server):
    """Each as its name, the statuses that it should get, and the calls that send it."""

    def case(name, status, method, path, **options):
        callers = [_visitor(server, "/solve") for _ in range(AT_ONCE)]
        return name, {status}, [partial(_status, c, method, path, **options) for c in callers]

    number, win = WINS["yukon"]
    almost_won = "+".join(win.split()[:-1])
    uploads = {
        "a record of 10,000 entries": (200, "deal: 1\nmoves:" + " 5C-7 undo" * 5000),
        "1 MB of moves": (200, f"deal: {number}\nmoves:" + f" {almost_won} undo" * 2000),
        "1 MB of short lines": (400, "x\n" * 490_000),
        "60,000 returns": (400, "743" + "\r" * 60_000 + "x"),
        "a link's worth of cards": (400, "AS/" * 1000),
    }
    for name, (status, text) in uploads.items():
        yield case(f"uploading {name}", status, "POST", "/solve", files={"file": text.encode()})
    marks = "a" + "\u0301\u0316" * (_BODY // 12)
    yield case("a name of 1 MB", 422, "POST", "/me/name", data={"name": marks})
    for form in ("sign-in", "register"):
        fields = {"name": marks[: len(marks) // 2], "password": marks[: len(marks) // 2]}
        yield case(f"1 MB to {form}", 400, "POST", f"/account/{form}", data=fields)
    yield case("the longest feedback", 200, "POST", "/feedback", data={"text": "🂡" * 4000})
    yield case("feedback of 1 MB", 400, "POST", "/feedback", data={"text": "<\n" * (_BODY // 6)})
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    yield case(
        "1 MB of escapes", 400, "POST", "/feedback", content="text=" + "%" * _BODY, headers=form
    )
    parts = {"Content-Type": "multipart/form-data; boundary=b"}
    yield case(
        "1 MB of empty parts",
        400,
        "POST",
        "/solve",
        content="--b\r\n" * (_BODY // 5),
        headers=parts,
    )
    move = f"/game/{'a' * 32}/move"
    yield case("a move of 1 MB", 400, "POST", move, data={"move": marks})
    yield case("a body of 40 MB", 400, "POST", "/solve", content=b"x" * 40_000_000)
    cookies = {"Cookie": 'a="\\1"; ' * (MAX_HEAD // 8 - 100) + "a=1"}
    yield case("the longest header", 200, "GET", "/games", headers=cookies)
    yield "a header of 40 MB", {"cut off"}, [partial(_endless_header, server)] * AT_ONCE


def _stored_rows(server, guest, member, longest):
    veteran, operator = _visitor(server, "/solve"), _visitor(server, "/admin/login/")
    veteran.http.cookies.set("yukon_guest", guest, "127.0.0.1")
    operator.post("/admin/login/?next=/admin/", username="Keeper", password=PASSWORD)

    def read(path):
        return [partial(_status, veteran, "GET", path)] * AT_ONCE

    def post(caller, path, **fields):
        return [partial(_status, caller, "POST", path, data=fields)]

    yield "a replay of 10,000 entries", {200}, read(longest)
    yield "its record", {200}, read(f"{longest}/record")
    veteran.address = longest
    yield "its review", {200}, [lambda: veteran.review().status_code]
    yield "a profile of 10,000 games", {200}, read("/games")
    yield "their export", {200}, read("/account/export")[:1]
    ban = {"name": NAME, "initial-name": NAME, "banned": "on"}
    yield "a ban", {200}, post(operator, f"/admin/players/player/{member}/change/", **ban)
    yield "their merge", {200}, post(veteran, "/account/sign-in", name=NAME, password=PASSWORD)
    yield "deleting 20,000 games", {200}, post(veteran, "/account/delete", sure="on")


def _visitor(server, page):
    visitor = Remote(server)
    visitor.open(page)
    return visitor


def _status(caller, method, path, headers=(), **options):
    headers = {"X-CSRFToken": caller.http.cookies["csrftoken"], **dict(headers)}
    return caller.http.request(method, path, headers=headers, **options).status_code


def _endless_header(server):
    with socket.create_connection(("127.0.0.1", server.port), MOST_SECONDS) as line:
        with suppress(ConnectionError):
            line.sendall(b"GET / HTTP/1.1\r\nPad: " + b"x" * 40_000_000)
            return "taken"
        return "cut off"
