import errno
import shutil
import sys
import threading
from types import SimpleNamespace

import pytest
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone

from tests.server import Server
from yukon_site.commands import CommandError
from yukon_site.ops import chores, locks
from yukon_site.ops.backups import archive, aside, daily

DAY = 24 * 3600
# The server as it is, but with no first wait, and stopping once it has seen to its backup.
EAGER_SERVER = """
import os, signal, sys
from yukon_site.cli import main
from yukon_site.server import startup

def announce(listener, usual=startup._announce):
    from yukon_site.ops.chores import CHORES
    chore = CHORES[0]
    then_stop = lambda: (chore.do(), os.kill(os.getpid(), signal.SIGTERM))
    CHORES[:] = [chore._replace(first=0, do=then_stop)]
    return usual(listener)

startup._announce = announce
main(["serve", "--port", sys.argv[1]])
"""


def write(path):
    archive.write(path, archive.Header(timezone.now().isoformat(), "key", []), [])


@pytest.fixture
def days(db, settings, tmp_path, clock, monkeypatch):
    """Backs up after each wait, in days, and gives the months and days of those that are kept."""
    settings.DATA_DIR, settings.DAILY_BACKUPS = tmp_path, 2
    monkeypatch.setattr(daily, "save", write)

    def after(*waits):
        for wait in waits:
            clock.shift(wait * DAY)
            daily.back_up()
        return [path.name[5:10] for path in daily.made()]

    return after


def test_the_last_few_are_kept_however_long_the_computer_was_off(days):
    assert days(0, 1, 1) == ["03-11", "03-12"]
    assert days(40) == ["03-12", "04-21"]
    assert "keeps the last 2. The newest is from 2030-04-21." in daily.summary()


def test_a_new_day_gets_its_backup_before_24_hours_are_up_and_no_day_gets_two(days, monkeypatch):
    assert days(0, 0.6) == ["03-10", "03-11"]
    monkeypatch.setattr(daily, "save", lambda _: pytest.fail("a second backup"))
    days(0.5)


def test_a_new_sites_backup_keeps_up_with_its_first_games_and_then_settles(days, ada, clock):
    def is_remade_after(seconds, move=None):
        clock.shift(seconds)
        if move:
            ada.play(move)
        clock.shift(1)
        before = archive.made_at(daily.made()[-1])
        return days(0) and archive.made_at(daily.made()[-1]) != before

    days(0)
    ada.open("/yukon/1")
    assert not is_remade_after(20)
    assert is_remade_after(20, "5C-7")
    assert not is_remade_after(600)
    assert is_remade_after(0, "undo")
    assert not is_remade_after(60, "redo")
    assert is_remade_after(600)
    assert days(1) == ["03-10", "03-11"]
    assert not is_remade_after(11 * 3600, "undo")


def test_the_backup_of_a_lost_database_is_not_replaced_by_the_new_ones(days, ada, clock):
    days(0)
    (backup,) = daily.made()
    backup.unlink()
    header = archive.Header(timezone.now().isoformat(), "lost", [])
    archive.write(backup, header, [archive.Table("play_move", ["id"], [[1]])])
    clock.shift(60)
    ada.open("/yukon/1")
    ada.play("5C-7")
    days(0.01)
    assert archive.check(backup).secret_key == "lost"


def test_todays_backup_is_made_again_if_it_cannot_be_opened(days):
    days(0)
    daily.made()[0].write_bytes(b"")
    days(0)
    assert archive.check(daily.made()[0]).secret_key == "key"


def test_files_that_it_did_not_make_are_never_deleted(days):
    days(0)
    (first,) = daily.made()
    names = ["2020-01-01.yukon", "2020-01-01-12345678.yukon", f"{first.stem} copy.yukon", "notes"]
    others = [shutil.copy(first, daily.folder() / name) for name in names]
    assert days(1, 1, 1) == ["03-12", "03-13"]
    assert set(daily.folder().iterdir()) == {*others, *daily.made()}


def test_a_clock_that_was_set_back_deletes_neither_the_new_backup_nor_the_later_ones(days):
    assert days(0, 1, -5) == ["03-06", "03-10", "03-11"]


def fill_the_disk(_):
    raise OSError(errno.ENOSPC, "No space left on device")


@pytest.mark.parametrize(
    ("target", "name", "fault", "cause"),
    [
        (archive.disk, "sync", fill_the_disk, "No space left"),
        (daily, "save", lambda path: path.write_text("half"), "is not a file made by"),
        (shutil, "disk_usage", lambda _: SimpleNamespace(free=10**8), "nearly full; make room"),
    ],
)
def test_a_failed_backup_leaves_the_last_good_one_and_nothing_else(
    days, settings, monkeypatch, target, name, fault, cause
):
    settings.DAILY_BACKUPS = 1
    days(0)
    good = daily.made()
    monkeypatch.setattr(target, name, fault)
    with pytest.raises(CommandError, match=cause):
        days(1)
    assert list(daily.folder().iterdir()) == good


def test_a_half_file_is_left_to_its_living_maker_and_cleared_after_a_dead_one(days):
    half = daily.folder() / ".unfinished" / "half"
    half.parent.mkdir(parents=True)
    half.touch()
    with locks.backing_up():
        assert (days(0), half.exists()) == ([], True)
    assert (days(0), half.exists()) == (["03-10"], False)


def test_a_failure_is_tried_again_each_hour_and_logged_once_a_day(days, clock, monkeypatch, caplog):
    tries, chore = [], chores.DailyBackup()
    monkeypatch.setattr(aside, "back_up", lambda _: tries.append(1) or "no room")
    for wait in (0, 300, 3600, DAY):
        clock.shift(wait)
        chore()
    assert len(tries) == 3
    assert [said[15:25] for said in caplog.messages] == ["2030-03-10", "2030-03-11"]


def test_none_is_made_once_they_are_turned_off(days, settings, monkeypatch):
    settings.DAILY_BACKUPS = 0
    monkeypatch.setattr(aside, "back_up", lambda _: pytest.fail("a backup"))
    chores.DailyBackup()()
    assert daily.summary() == "Daily backups are off."


def test_the_backups_own_process_hands_back_why_it_failed(monkeypatch, tmp_path):
    monkeypatch.setenv("DJANGO_SETTINGS_MODULE", "yukon_site.settings")
    monkeypatch.setenv("YUKON_DATA_DIR", str(tmp_path))
    stopping = threading.Event()
    assert aside.back_up(stopping).startswith("there is nothing to back up")
    stopping.set()
    assert aside.back_up(stopping) == ""


def test_a_server_with_no_option_backs_up_by_itself_and_the_file_is_whole(database, tmp_path):
    server = Server(tmp_path, env=database, command=[sys.executable, "-c", EAGER_SERVER])
    del server.env["YUKON_BACKUPS"]
    with server.prepare(""):
        server.process.wait(timeout=120)
    assert server.log.read_text() == ""
    (backup,) = (tmp_path / "data" / "backups" / "daily").iterdir()
    header = archive.check(backup)
    assert header.secret_key == (tmp_path / "data" / "secret_key").read_text().strip()
    assert set(header.migrations) == set(MigrationLoader(None).disk_migrations)
