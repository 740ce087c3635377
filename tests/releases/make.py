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
from django.apps import apps
from django.core.management import call_command

from tests.golden import BLUNDER, WINS
from tests.reference import ROOT

FOLDER = Path(__file__).parent
SECRET_KEY = "the key of a test fixture, which is no secret at all"
LOOKS = {"deck": "traditional", "back": "sun", "theme": "claret", "picture": "owl"}
NAME, PASSWORD = "Ada Example", "a placeholder password"
# Their rows last only until a chore or a later request has dealt with them.
_PASSING = {"analysis.WaitingReview"}


def submit(person, path, **fields):
    response = person.submit(path, **fields)
    assert response.status_code == 200, path
    return response


def play_everything(clock):
    from games.clubs.weeks import catch_up_all
    from games.help.review_queue import do_the_next
    from games.rules import Move, deal
    from games.rules.automatic import finishing_moves
    from tests.people import Person
    from tests.supply import fill_supply

    def play(person, moves):
        for move in moves.split():
            clock.shift(1.234567)
            person.play(move)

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
    ada.get(f"{ada.address}/result")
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

    fill_supply(secret_deals=5, casual_deals=1)
    for person, count in ((ada, 9), (ben, 4)):
        person.start_daily()
        _wander(person, count, play)
    play(ada, "resign")
    submit(cy, "/daily/yukon/give-up", day="2026-01-10")

    race = submit(ben, "/race", minutes="5").redirect_chain[0][0]
    submit(ada, f"{race}/join")
    _play_a_round(race, ben, {ada: 3, ben: 6}, clock, play)
    submit(ada, f"{race}/rematch")

    club = submit(ada, "/club", name="The Examples")
    submit(ben, re.search(r"/club/join/\w+", club.text)[0])
    submit(ben, f"{club.redirect_chain[0][0]}/race")
    cy.post("/me/preferences", language="de", large="on")
    duel = submit(cy, "/race/computer", variant="klondike3", level="3").redirect_chain[0][0]
    clock.shift(60)
    submit(cy, f"{duel}/cards")
    play(cy, "draw draw resign")
    _run_chores()

    ada.open("/offline?variant=klondike")
    play(ada, "draw")
    _wander(ada, 3, play)
    puzzle = submit(ada, "/puzzles/next", kind="today").redirect_chain[0][0]
    submit(ada, f"{puzzle.split('?')[0]}/verdict")
    _rate_and_help(ada, ben, cy, play)
    _hold_a_night(club.redirect_chain[0][0], ada, ben, clock, play)
    clock.shift(3 * 24 * 3600)
    _run_chores()
    catch_up_all()
    _change_devices(club, ada, cy)


def _run_chores():
    from games.clubs.nights import make_nights
    from games.daily.chores import CHORES
    from games.play.timekeeping import attend_to_due_games
    from games.races.starting import attend_to_races
    from games.rated.scoring import score_due_games

    attend_to_due_games()
    for with_computers in (False, True):
        attend_to_races(with_computers=with_computers)
    score_due_games()
    make_nights()
    for chore in CHORES:
        chore.do()


def _rate_and_help(ada, ben, cy, play):
    from tests.push.service import Inbox

    submit(ada, "/rated")
    _wander(ada, 5, play)
    play(ada, "resign")
    submit(ada, "/rated")
    _wander(ada, 2, play)
    ada.post("/me/preferences", only=" ".join(LOOKS), **LOOKS)

    inbox = Inbox("https://push.invalid/a")
    assert ben.post("/notifications", choices="calls", **inbox.fields).status_code == 200
    cy.post("/notifications", choices="")
    ada.open("/alaska/102")
    submit(ada, f"{ada.address}/ask", friend=ben.player.public_id)
    assert ben.post(f"{ada.address}/suggest", version=0, move="7C-6").status_code == 200
    play(ada, "7C-6")
    submit(ada, "/solve", game="deal: 1\nmoves:" + " 5C-7 undo" * 400)


def _hold_a_night(club, ada, ben, clock, play):
    from tests.people import Person

    submit(ada, f"{club}/night", weekday="4", time="19:00")
    night = submit(ada, "/race", rounds="2", minutes="5").redirect_chain[0][0]
    for guest in (ben, gatecrasher := Person("Di Example")):
        submit(guest, f"{night}/join")
    submit(ada, f"{night}/remove", player=gatecrasher.player.public_id)
    for _ in range(2):
        _play_a_round(night, ada, {ada: 2, ben: 5}, clock, play)


def _play_a_round(race, host, moves_of_each, clock, play):
    submit(host, f"{race}/start")
    clock.shift(5)
    for racer, count in moves_of_each.items():
        submit(racer, f"{race}/cards")
        _wander(racer, count, play)
        play(racer, "resign")


def _change_devices(club, ada, cy):
    from games.players.presence import mark_online
    from tests.people import Person

    mark_online([ada.player.pk])
    submit(cy, "/account/key")
    lost, found = Person("Ed Example"), Person("Ed Example")
    for member in (lost, found):
        submit(member, re.search(r"/club/join/\w+", club.text)[0])
    both = {"former": lost.player.public_id, "heir": found.player.public_id}
    submit(ada, f"{club.redirect_chain[0][0]}/place", **both)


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
    ours = (model for model in apps.get_models() if model.__module__.startswith("games."))
    empty = {model._meta.label for model in ours if not model.objects.exists()} - _PASSING
    assert not empty, f"nothing was played that fills {empty}"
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
