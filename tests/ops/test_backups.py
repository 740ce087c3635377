"""`yukon backup` and `yukon restore`, as an operator runs them."""

import json
import re
from pathlib import Path

import pytest

from tests.ops.load import PRINT_GAMES, UNLIMITED, Load, stored_games
from tests.releases.make import FOLDER, SECRET_KEY
from tests.remote import Remote
from tests.server import Server
from tests.services import needs_services
from yukon_site.commands import CommandError
from yukon_site.ops.backups import archive, restoring

FIXTURE = FOLDER / "0.1.0.yukon"
REWRITE_HISTORY = """
from django.db import IntegrityError
from games.play.models import Move
try:
    Move.objects.update(entry="undo")
except IntegrityError as error:
    print(error)
"""
MOVE_BETWEEN_TABLES = """
from concurrent.futures import ThreadPoolExecutor
from django.conf import settings
from games.play.commands import submit
from games.play.starting import start_game
from games.play.finding import numbered_deal
from games.players.visitors import Visitor
from yukon_site.ops.backups import rows, saving

visitor, read = Visitor({}), rows.read
game = start_game(visitor=visitor, deal=numbered_deal("yukon", 1))
move = dict(visitor=visitor, public_id=game.public_id, command_id="late", version=0, text="5C-7")

def interrupted(model):
    if model._meta.db_table == "play_move":
        print(ThreadPoolExecutor().submit(submit, **move).result().reception.name)
    return read(model)

rows.read = interrupted
saving.save(settings.DATA_DIR / "backup")
"""


def done(server, *words):
    result = server.yukon(*words)
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout


def refused(server, *words):
    result = server.yukon(*words)
    assert (result.returncode, result.stderr.count("\n")) == (2, 1), result.stderr
    return result.stderr


def tables(server):
    return json.loads(server.shell("from tests.audit import *; print_tables()"))


def key(server):
    return (server.folder / "data" / "secret_key").read_text().strip()


def test_a_move_in_the_middle_of_a_backup_neither_waits_nor_gets_half_into_it(database, tmp_path):
    server = Server(tmp_path, env=database).prepare("")
    assert server.shell(MOVE_BETWEEN_TABLES) == "APPLIED"
    held = {table.name for table in archive.tables(tmp_path / "data" / "backup")}
    assert held & {"play_game", "play_move"} == {"play_game"}


def sqlite_files(folder):
    return {path.name: path.read_bytes() for path in folder.glob("yukon.sqlite3*")}


def test_a_backup_during_play_replaces_a_damaged_database_only_when_told_and_keeps_that(
    database, tmp_path
):
    server = Server(tmp_path, env=database | UNLIMITED).prepare("").start()
    data, backup, real_key = tmp_path / "data", tmp_path / "backup", key(server)
    player, latecomer = Remote(server), Remote(server)
    player.open("/yukon/1")
    player.play("5C-7")
    # Only the same secret key can honour this game, which is offered and not yet stored.
    player.open("/yukon/743")
    with Load(server) as load:
        load.wait_for(20)
        before = load.so_far()
        done(server, "backup", backup)
    # From another folder where that is possible, as another machine would.
    elsewhere = Server(tmp_path / "elsewhere", env=database) if database else server
    assert "stop it first" in refused(elsewhere, "restore", backup, "--replace")
    latecomer.open("/yukon/1")
    latecomer.play("5C-7")
    # On SQLite, this leaves that move in the write-ahead log.
    server.stop(kill=True)
    if not database:
        (data / "yukon.sqlite3").write_text("not a database " * 99)
    (data / "secret_key").write_text("a later key")
    files = sqlite_files(data)
    assert "--replace" in refused(server, "restore", backup)
    assert (key(server), sqlite_files(data)) == ("a later key", files)

    with_a_key = Server(tmp_path, env=database | {"YUKON_SECRET_KEY": "another key"})
    said = done(with_a_key, "restore", backup, "--replace")
    assert ("YUKON_SECRET_KEY is not the backup's" in said, key(server)) == (True, real_key)
    (kept_key,) = (data / "backups").glob("*.secret_key")
    assert kept_key.read_text().strip() == "a later key"
    place = re.search(r"(\S+)\.\n", said.split("\n", 1)[1])[1]
    if database:
        assert (latecomer.address[6:],) in server.sql(f"SELECT public_id FROM {place}.play_game")
    else:
        assert (sqlite_files(Path(place)), "yukon.sqlite3-wal" in files) == (files, True)

    refusal, listed = server.shell(REWRITE_HISTORY + PRINT_GAMES).rsplit("\n", 1)
    games = json.loads(listed)
    assert ("append-only" in refusal, latecomer.address in games) == (True, False)
    for game, commands in load.acknowledged.items():
        kept = games.get(game, [])
        assert len(kept) >= len(before[game])
        assert kept == commands[: len(kept)]
    with server:
        player.play("AD-F")


@needs_services
def test_rows_that_do_not_fit_leave_the_database_as_it_was(database, tmp_path):
    server = Server(tmp_path, env=database).prepare()
    before, old_key = tables(server), key(server)
    orphans = (table for table in archive.tables(FIXTURE) if table.name != "players_player")
    archive.write(tmp_path / "bad", archive.check(FIXTURE), orphans)
    assert "do not fit" in refused(server, "restore", tmp_path / "bad", "--replace")
    assert (tables(server), key(server)) == (before, old_key)


def test_a_bad_file_is_refused_with_its_cause_before_the_database_is_opened(tmp_path, settings):
    header = archive.check(FIXTURE)
    later = header._replace(migrations=[*header.migrations, ("play", "9999_later")])
    archive.write(tmp_path / "newer", later, [])
    (tmp_path / "cut").write_bytes(FIXTURE.read_bytes()[:-1])
    (tmp_path / "foreign").write_text("variant: yukon\n")
    settings.DATA_DIR = tmp_path / "data"
    causes = {"newer": "newer release", "cut": "cut short", "foreign": "not a file made by"}
    for name, cause in (causes | {"absent": "No such file"}).items():
        with pytest.raises(CommandError, match=rf"^[^\n]*{cause}[^\n]*$"):
            restoring.restore(tmp_path / name, replace=True, had_key=True)
    assert not settings.DATA_DIR.exists()


def test_a_refusal_is_one_line_and_leaves_no_database_and_no_new_key(tmp_path):
    server = Server(tmp_path)
    (tmp_path / "cut").write_bytes(FIXTURE.read_bytes()[:-1])
    assert "cut short" in refused(server, "restore", tmp_path / "cut", "--replace")
    assert "nothing to back up" in refused(server, "backup", tmp_path / "backup")
    assert not (tmp_path / "data" / "yukon.sqlite3").exists()
    assert key(server) != SECRET_KEY


@needs_services
def test_moving_from_sqlite_to_postgresql_and_back_keeps_every_value(postgres, tmp_path):
    small, again = Server(tmp_path / "site"), Server(tmp_path / "again")
    large = Server(tmp_path / "site", env={"DATABASE_URL": postgres.new_database()})
    done(small, "restore", FIXTURE)
    done(small, "backup", tmp_path / "out")
    done(large, "restore", tmp_path / "out")
    done(large, "backup", tmp_path / "back")
    done(again, "restore", tmp_path / "back")
    # Ids are among the values, and they are what orders the racers.
    assert tables(small) == tables(large) == tables(again)
    assert stored_games(large)
    assert "append-only" in large.shell(REWRITE_HISTORY)
    with large:
        newcomer = Remote(large)
        newcomer.open("/yukon/1")
        newcomer.play("5C-7")
        newcomer.open("/daily")
        newcomer.post("/daily/yukon/start").raise_for_status()
        newcomer.play("resign")
        newcomer.post("/race").raise_for_status()
    assert large.log.read_text() == ""


@pytest.mark.parametrize("words", [["backup"], ["restore", "--replace"]])
@needs_services
def test_a_postgresql_that_refuses_gets_one_clear_line(postgres, tmp_path, words):
    server = Server(tmp_path, env={"DATABASE_URL": postgres.url("absent")})
    file = FIXTURE if "restore" in words else tmp_path / "backup"
    assert '"absent" does not exist' in refused(server, *words, file)
