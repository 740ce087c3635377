"""Games that start from made positions, which no address of the site offers."""

import json
import subprocess
import sys

from tests.reference import ROOT

_LOOP = """
import json, sys
from games.play.starting import start_game
from games.play.finding import numbered_deal
from games.players.visitors import COOKIE, Visitor
from games.rules import read_record

for line in sys.stdin:
    cookies, record = json.loads(line)
    visitor, start = Visitor(cookies), read_record(record).start
    game = start_game(visitor=visitor, deal=numbered_deal(start.variant.key, 1), start=start)
    print(json.dumps([COOKIE, visitor.token, game.get_absolute_url()]), flush=True)
"""


class Dealer:
    """One process on the server's database for all tests, since Django is slow to start."""

    def __init__(self, server):
        self._process = subprocess.Popen(
            [sys.executable, "manage.py", "shell", "--no-imports", "-c", _LOOP],
            cwd=ROOT,
            env=server.env,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def seat(self, person, columns, *, variant="yukon", **keys):
        """Open a new game of `person`'s. The arguments are the lines of a record."""
        lines = {"variant": variant, "columns": columns, **keys}
        record = "\n".join(f"{key}: {value}" for key, value in lines.items())
        cookies = {cookie["name"]: cookie["value"] for cookie in person.context.cookies()}
        print(json.dumps([cookies, record]), file=self._process.stdin, flush=True)
        name, token, address = json.loads(self._process.stdout.readline())
        person.context.add_cookies([{"name": name, "value": token, "url": person.site}])
        return person.visit(address)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._process.communicate(timeout=30)
