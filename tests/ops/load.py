"""Players who move flat out, and send a command again until it is answered, as browsers do."""

import json
import secrets
import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import chain, cycle, islice

import httpx

from tests.golden import WINS
from tests.remote import Remote

UNLIMITED = {"YUKON_RATE_MOVES": "0"}
PRINT_GAMES = "from tests.audit import *; print_games()"
_MOST_MOVES = 9000


class Load:
    def __init__(self, server, players=4):
        self.acknowledged = {}
        """For each game, the ids of the commands that got a 200."""
        self.serving = threading.Event()
        """Clear it before taking the server away, and set it once it is back."""
        self.serving.set()
        self._players = [Remote(server) for _ in range(players)]
        self._progress = threading.Semaphore(0)
        self._stopping = False

    def __enter__(self):
        self._threads = ThreadPoolExecutor(len(self._players))
        self._runs = []
        for player, (variant, (number, moves)) in zip(self._players, cycle(WINS.items())):
            player.open(f"/{variant}/{number}")
            self.acknowledged[player.address] = []
            line = chain(moves.split()[:60], cycle(["undo"] * 20 + ["redo"] * 20))
            self._runs.append(self._threads.submit(self._play, player, islice(line, _MOST_MOVES)))
        return self

    def __exit__(self, *_):
        self._stopping = True
        self.serving.set()
        self._threads.shutdown()
        for run in self._runs:
            run.result()

    def wait_for(self, count):
        """Until so many more moves have been acknowledged."""
        while self._progress.acquire(blocking=False):
            pass
        for _ in range(count):
            assert self._progress.acquire(timeout=60), "the players are stuck"

    def so_far(self):
        return {game: list(commands) for game, commands in self.acknowledged.items()}

    def _play(self, player, moves):
        for version, move in enumerate(moves):
            command = secrets.token_hex(8)
            while True:
                self.serving.wait()
                if self._stopping:
                    return
                try:
                    player.send(move, id=command, version=version).raise_for_status()
                    break
                except httpx.TransportError:
                    continue
            self.acknowledged[player.address].append(command)
            self._progress.release()


def stored_games(server):
    """Each game's command ids. It fails unless every stored position equals its replay."""
    return json.loads(server.shell(PRINT_GAMES))
