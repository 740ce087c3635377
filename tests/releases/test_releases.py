"""What each release stored, today's code still reads."""

import gzip
import json
import re
import tomllib
from types import SimpleNamespace

import pytest

from tests.ops.test_backups import done, key
from tests.reference import ROOT
from tests.releases.make import FOLDER, NAME, PASSWORD, SECRET_KEY
from tests.releases.surveys import SURVEYS
from tests.remote import Remote
from tests.server import Server
from tests.services import needs_services
from yukon_site.ops.backups import archive

BACKUPS = sorted(FOLDER.glob("*.yukon"))
UPGRADE = "from yukon_site.ops.upgrades import prepare_database; prepare_database()"
MAKE_IT_TODAYS = """
UPDATE daily_daily SET day = '2030-03-10';
UPDATE daily_attempt SET created_at = '2030-03-10 01:00:00';
UPDATE play_deal SET sealed_until = '2030-03-11 01:00:00'
    WHERE id IN (SELECT deal_id FROM daily_daily);
"""
OPEN_DAY_SURVEY = """
from zoneinfo import ZoneInfo
from games.daily.dates import unsealed_at
from games.daily.models import Daily
from games.daily.streaks import streak
from games.daily.tallies import field_shape
from games.play.records import record_of

daily = Daily.objects.get()
assert (daily.deal.sealed_until, daily.deal.by_home) == (unsealed_at(daily.day), False)
done, playing = daily.attempts.exclude(game=None).order_by("pk")
for attempt in (done, playing):
    best = max(record_of(attempt.game).steps(), key=lambda step: step.position.progress)
    assert (attempt.reached, attempt.moves) == (best.position.progress, best.moves)
assert max(done.reached, playing.reached) > 1
assert field_shape(daily) == [[done.reached, playing.reached].count(n) for n in range(74)]
assert playing.game.due_at == playing.game.deadline == daily.deal.sealed_until
for zone in ("Pacific/Kiritimati", "Etc/GMT+12"):
    assert streak(done.player, "yukon", ZoneInfo(zone)).current == 1
"""


def left_by(release, folder):
    """A server with that release's database."""
    (data := folder / "data").mkdir(parents=True)
    packed = FOLDER / f"{release}.sqlite3.gz"
    (data / "yukon.sqlite3").write_bytes(gzip.decompress(packed.read_bytes()))
    (data / "secret_key").write_text(SECRET_KEY)
    return Server(folder).borrow_static_files()


def contents(server):
    """Every table, index, trigger and row, but for the times at which migrations ran."""
    with server.database() as database:
        lines = {re.sub("2030-03-10 [0-9:.]+", "", line) for line in database.iterdump()}
    books = ('INSERT INTO "django_migrations"', 'INSERT INTO "sqlite_sequence"')
    return applied(server), {line for line in lines if not line.startswith(books)}


def applied(server):
    return sorted(server.sql("SELECT app, name FROM django_migrations"))


@pytest.fixture(scope="module", params=BACKUPS, ids=lambda path: path.stem)
def release(request, tmp_path_factory):
    """Its backup, and its database as an upgrade leaves it."""
    server = left_by(request.param.stem, tmp_path_factory.mktemp("release"))
    said = server.shell(UPGRADE)
    return SimpleNamespace(backup=request.param, server=server, said=said, held=contents(server))


def test_this_release_has_a_fixture():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    kept = {path.name for path in FOLDER.glob(f"{version}.*")}
    assert kept == {f"{version}.yukon", f"{version}.sqlite3.gz"}, "python -m tests.releases.make"


def test_a_releases_database_opens_whole(release):
    assert_whole(release.server, release.backup)
    assert "Backing up" not in release.server.greeting
    assert ("are kept until 2030-04-09" in release.server.greeting) == bool(release.said)


def restore(server, backup):
    """The oldest goes over a database of today's, and the others where there is none."""
    if backup == BACKUPS[0]:
        assert "replaced" in done(server.prepare(""), "restore", backup, "--replace")
    else:
        assert "replaced" not in done(server, "restore", backup)


def test_a_releases_backup_restores_the_same_database(release, tmp_path):
    restore(server := Server(tmp_path), release.backup)
    assert (contents(server), key(server)) == (release.held, SECRET_KEY)


@needs_services
@pytest.mark.parametrize("backup", BACKUPS, ids=lambda path: path.stem)
def test_a_releases_backup_is_restored_whole_on_postgresql(backup, postgres, tmp_path):
    server = Server(tmp_path, env={"DATABASE_URL": postgres.new_database()})
    restore(server, backup)
    assert_whole(server, backup)


def tables_in(backup):
    lines = map(json.loads, gzip.decompress(backup.read_bytes()).splitlines()[2:-1])
    return {
        line["table"]: [dict(zip(line["columns"], row, strict=True)) for row in line["rows"]]
        for line in lines
    }


def test_an_upgrade_first_backs_up_what_that_release_would_have(release):
    released = archive.check(release.backup).migrations
    kept = list((release.server.folder / "data").glob("backups/*"))
    if applied(release.server) == sorted(released):
        assert (kept, release.said) == ([], "")
    else:
        (backup,) = kept
        assert f"Backing up to {backup} before upgrading" in release.said
        assert archive.check(backup).migrations == released
        assert tables_in(backup) == tables_in(release.backup)


def test_a_day_that_is_open_during_the_upgrade_is_counted_again_and_keeps_its_streaks(tmp_path):
    server = left_by("0.2.0", tmp_path)
    with server.database() as database:
        database.executescript(MAKE_IT_TODAYS)
    with server:
        server.shell(OPEN_DAY_SURVEY)
    assert re.search("(?s)Backing up to .* are kept until 2030-04-09", server.greeting)
    assert server.log.read_text() == ""


def assert_whole(server, fixture):
    """Every game replays and is served."""
    with server:
        pages = server.shell(SURVEYS[fixture.stem]).split()
        ada = Remote(server)
        ada.open("/account/sign-in")
        ada.post("/account/sign-in", name=NAME, password=PASSWORD).raise_for_status()
        assert "/account/sign-out" in ada.open("/account").text
        assert "Bén Example ♠" in ada.open("/friends").text
        for page in [*pages, "/games", "/account/export"]:
            assert ada.open(page).status_code == 200, page
        ada.open("/yukon/1")
        ada.play("5C-7")
    assert server.log.read_text() == ""
