"""Plays a little of everything, and keeps a backup and the database as a release's fixtures.

    .venv/bin/python -m tests.releases.make

A published release's fixture is never made again: raise the version in pyproject.toml first.
"""

import gzip
import os
import re
import sqlite3
import tempfile
import tomllib
from contextlib import closing
from pathlib import Path
from unittest import mock

import django
import time_machine
from django.core.management import call_command

from tests.golden import BLUNDER, WINS
from tests.reference import ROOT

FOLDER = Path(__file__).parent
SECRET_KEY = "the key of a test fixture, which is no secret at all"
NAME, PASSWORD = "Ada Example", "a placeholder password"


def play_everything(clock):
    from games.clubs.weeks import catch_up_all
    from games.help.review_queue import do_the_next
    from games.play.models import Game
    from games.rules import Move, deal
    from games.rules.automatic import finishing_moves
    from tests.people import Person
    from tests.supply import fill_supply

    def play(person, moves):
        for move in moves.split():
            clock.shift(1.234567)
            person.play(move)

    def submit(person, path, **fields):
        response = person.submit(path, **fields)
        assert response.status_code == 200, path
        return response

    ada, ben, cy = Person(NAME), Person("Bén Example ♠"), Person("Cy Example")
    submit(ada, "/account/register", name=NAME, password=PASSWORD, email="ada@example.org")
    ada.befriend(ben)
    submit(ben, f"{cy.player.get_absolute_url()}/block")
    submit(cy, "/account/transfer")

    for variant, (number, moves) in WINS.items():
        ada.open(f"/{variant}/{number}")
        position = deal(variant, number)
        for count, move in enumerate(moves.split()):
            if finishing_moves(position):
                play(ada, "finish")
                break
            play(ada, f"{move} undo redo" if count == 3 else move)
            position = position.play(Move.parse(move))
    submit(ben, f"{ada.address}/beat")
    play(ben, "7C-6 3H-5 resign")

    ben.open(f"/yukon/{BLUNDER[0]}")
    play(ben, f"{BLUNDER[1]} resign")
    submit(ben, f"{ben.address}/review")
    assert do_the_next()
    submit(ben, f"{ben.address}/retry")
    submit(ben, f"{ben.address}/hint")
    submit(ben, "/feedback", text="A placeholder,\nin two lines.", attach="on")

    cy.post("/me/preferences", safe_moves="on", theme="dark")
    cy.open("/cells/743")
    play(cy, "AD-F 9S-2 undo")
    cy.open(f"/russian/{10**20 - 1}")
    play(cy, "resign")

    fill_supply(secret_deals=1, casual_deals=1)
    for person, count in ((ada, 9), (ben, 4)):
        person.start_daily()
        _wander(person, count, play)
    play(ada, "resign")
    submit(cy, "/daily/yukon/give-up", day="2026-01-10")

    race = submit(ben, "/race", minutes="5").redirect_chain[0][0]
    submit(ada, f"{race}/join")
    submit(ben, f"{race}/start")
    clock.shift(5)
    for racer, count in ((ada, 3), (ben, 6)):
        submit(racer, f"{race}/cards")
        _wander(racer, count, play)
        play(racer, "resign")
    submit(ada, f"{race}/rematch")

    club = submit(ada, "/club", name="The Examples")
    submit(ben, re.search(r"/club/join/\w+", club.text)[0])
    submit(ben, f"{club.redirect_chain[0][0]}/race")
    cy.post("/me/preferences", language="de", large="on")
    duel = submit(cy, "/race/computer", variant="klondike3", level="3").redirect_chain[0][0]
    clock.shift(60)
    submit(cy, f"{duel}/cards")
    play(cy, "draw draw resign")
    cy.get(Game.objects.get(mode_key="computer").get_absolute_url())

    ada.open("/offline?variant=klondike")
    play(ada, "draw")
    _wander(ada, 3, play)
    puzzle = submit(ada, "/puzzles/next", kind="today").redirect_chain[0][0]
    submit(ada, f"{puzzle.split('?')[0]}/verdict")
    clock.shift(3 * 24 * 3600)
    catch_up_all()


def _wander(person, count, play):
    for _ in range(count):
        moves = sorted(map(str, person.game.step.position.legal_moves()), key=lambda m: m[::-1])
        play(person, moves[-1] if moves else "undo")


def main():
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from django.conf import settings

    from games.engines.pool import pool
    from yukon_site.ops.backups.saving import save

    settings.SECRET_KEY, settings.SENDS_MAIL = SECRET_KEY, True
    # The tests' quick hasher is not one that a server accepts.
    settings.PASSWORD_HASHERS = django.conf.global_settings.PASSWORD_HASHERS
    call_command("migrate", verbosity=0)
    with (
        mock.patch.object(pool, "run", lambda job, *arguments: job(*arguments)),
        mock.patch.object(pool, "run_behind", pool.run),
        mock.patch.object(pool, "search", pool.run),
        time_machine.travel("2026-01-10 12:00 +0000", tick=False) as clock,
    ):
        play_everything(clock)
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    path = FOLDER / f"{version}.yukon"
    path.unlink(missing_ok=True)
    print(f"{path}: {save(path)} rows")
    keep_database(settings.DATABASES["default"]["NAME"], version)


def keep_database(path, version):
    with tempfile.TemporaryDirectory() as folder, closing(sqlite3.connect(path)) as database:
        copy = Path(folder) / "copy"
        database.execute("VACUUM INTO ?", [str(copy)])
        (FOLDER / f"{version}.sqlite3.gz").write_bytes(gzip.compress(copy.read_bytes(), mtime=0))


if __name__ == "__main__":
    main()
