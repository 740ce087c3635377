"""A club whose members come and go, invite each other and race the computer, beside a load."""

import re
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import httpx
from websockets.exceptions import WebSocketException

from tests.remote import Remote, frame_with


class Company:
    """It needs the solver when it begins. After that it carries on through any outage."""

    def __init__(self, server, *, pause, serving=None):
        self._server, self._pause, self._serving = server, pause, serving
        self._stopping, self._progress = threading.Event(), threading.Semaphore(0)
        self.rounds = 0
        self._host = self._newcomer()
        page = self._host.post("/club", name="The regulars")
        self._club, self._link = page.url.path, re.search(r"/club/join/\w+", page.text)[0]
        self._races = []
        self.race_the_computer()

    def __enter__(self):
        self._thread = ThreadPoolExecutor(1)
        self._run = self._thread.submit(self._carry_on)
        return self

    def __exit__(self, *_):
        self._stopping.set()
        self._thread.shutdown()
        self._run.result()

    def race_the_computer(self):
        racer = self._newcomer()
        race = racer.post("/race/computer", variant="yukon", level=5, minutes=5).url.path
        self._races = [*self._races[-9:], race]

    def wait_for_a_round(self):
        while self._progress.acquire(blocking=False):
            pass
        assert self._progress.acquire(timeout=60), "the club is stuck"

    def _newcomer(self):
        person = Remote(self._server)
        person.open("/games")
        person.post("/me/name", name=f"Member {self.rounds}")
        return person

    def _carry_on(self):
        while not self._stopping.wait(self._pause):
            if self._serving and not self._serving.wait(1):
                continue
            with suppress(httpx.TransportError, WebSocketException, OSError):
                self._round()
                self.rounds += 1
                self._progress.release()

    def _gather(self):
        return self._host.post(f"{self._club}/race").raise_for_status().url.path

    def _round(self):
        guest = self._newcomer()
        with ExitStack() as held:
            held.callback(guest.http.close)
            guest.post(self._link).raise_for_status()
            paths = ["/notices", self._club, *self._races]
            notices, club, *races = (held.enter_context(guest.socket(path)) for path in paths)
            # An outage may have left a race gathering, and that would invite nobody.
            self._host.post(f"{self._gather()}/leave").raise_for_status()
            self._gather()
            frame_with(notices, "invites you")
            guest.post("/daily/yukon/start").raise_for_status()
            frame_with(club, "playing")
            guest.play("resign")
            # A computer's moves are stored when someone looks at its game.
            for race in races:
                for game in re.findall(r'href="(/game/\w+)"', frame_with(race, "hx-swap-oob")):
                    guest.http.get(game)
            guest.post(f"{self._club}/leave").raise_for_status()
