import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from tests.ops.test_backups import refused
from tests.reference import ROOT
from tests.server import Server, first_start
from tests.services import needs_services
from yukon_site.ops import locks
from yukon_site.ops.backups import archive, before_upgrades

RECORDER = """
import json
from django.db.migrations.recorder import MigrationRecorder
migrations = MigrationRecorder.Migration.objects
"""


def test_a_first_start_makes_no_backup():
    server = first_start()
    assert "Backing up" not in server.greeting
    assert not (server.folder / "data" / "backups").exists()


def test_the_last_three_backups_from_before_upgrades_stay_for_a_month_after_the_latest(
    settings, tmp_path, clock
):
    def after(days):
        clock.shift(days * 24 * 3600)
        before_upgrades.expire()
        return sorted((tmp_path / "backups").iterdir())

    settings.DATA_DIR, made = tmp_path, []
    for _ in range(5):
        clock.shift(100 * 24 * 3600)
        made.append(locks.place_to_keep("upgrade", ".yukon"))
        made[-1].touch()
    renamed = made[0].rename(made[0].with_stem(f"{made[0].stem} to keep"))
    set_aside = locks.place_to_keep("restore")
    set_aside.mkdir()
    assert after(-1000) == [set_aside, renamed, *made[1:]]
    assert after(1029) == [set_aside, renamed, *made[2:]]
    assert after(1) == [set_aside, renamed]
    assert before_upgrades.summary() == ""


def test_a_database_from_a_newer_release_is_refused(database, tmp_path):
    server = Server(tmp_path, env=database)
    server.prepare(RECORDER + "migrations.create(app='play', name='9999_later')")
    assert "newer release of Yukon (it has migration play.9999_later)" in refused(
        server, "serve", "--port", "0"
    )


@needs_services
def test_machines_that_start_together_migrate_once(postgres, tmp_path):
    env = {"DATABASE_URL": postgres.new_database()}
    servers = [Server(tmp_path / name, env=env) for name in "abc"]
    try:
        with ThreadPoolExecutor(3) as threads:
            list(threads.map(Server.start, servers))
    finally:
        for server in servers:
            server.stop()
    names = "print(json.dumps([f'{m.app}.{m.name}' for m in migrations.all()]))"
    applied = json.loads(servers[0].shell(RECORDER + names))
    assert len(applied) == len(set(applied)) > 0


# The migration of the admin goes through, and no other ever does.
FAILING_SERVER = """
from unittest import mock
from django.db import OperationalError
from django.db.migrations import Migration
from yukon_site.cli import main

def apply(migration, *arguments, real=Migration.apply):
    if migration.app_label != "admin":
        raise OperationalError("this migration fails")
    return real(migration, *arguments)

with mock.patch.object(Migration, "apply", apply):
    raise SystemExit(main(["serve", "--port", "0"]))
"""


def test_an_upgrade_that_keeps_failing_leaves_one_backup_from_before_it_began(tmp_path):
    server = Server(tmp_path).prepare(
        "from django.core.management import call_command\n"
        "for app in ('admin', 'sessions'): call_command('migrate', app, 'zero', verbosity=0)"
    )
    for _ in range(2):
        command = [sys.executable, "-c", FAILING_SERVER]
        start = subprocess.run(command, cwd=ROOT, env=server.env, capture_output=True, text=True)
        assert (start.returncode, "this migration fails" in start.stderr) == (2, True)
    (backup,) = (tmp_path / "data" / "backups").iterdir()
    assert ("admin", "0001_initial") not in archive.check(backup).migrations
