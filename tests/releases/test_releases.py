"""What each release stored, today's code still reads."""

import gzip
import json
import tomllib

import pytest

from tests.ops.test_backups import done
from tests.reference import ROOT
from tests.releases.make import FOLDER, NAME, PASSWORD, SECRET_KEY
from tests.releases.surveys import SURVEYS
from tests.remote import Remote
from tests.server import Server
from yukon_site.ops.backups import archive

BACKUPS = sorted(FOLDER.glob("*.yukon"))
SECOND = FOLDER / "0.2.0.yukon"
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
    return Server(folder)


def test_this_release_has_a_fixture():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    kept = {path.name for path in FOLDER.glob(f"{version}.*")}
    assert kept == {f"{version}.yukon", f"{version}.sqlite3.gz"}, "python -m tests.releases.make"


@pytest.mark.parametrize("fixture", BACKUPS, ids=lambda path: path.stem)
def test_a_releases_backup_is_restored_whole(fixture, database, tmp_path):
    server = Server(tmp_path, env=database)
    assert "replaced" not in done(server, "restore", fixture)
    assert_whole(server, fixture)


@pytest.mark.parametrize("fixture", sorted(set(BACKUPS) - {SECOND}), ids=lambda path: path.stem)
def test_a_releases_database_opens_whole(fixture, tmp_path):
    assert_whole(left_by(fixture.stem, tmp_path), fixture)


def test_an_upgrade_is_whole_and_first_backs_up_what_that_release_would_have(tmp_path):
    server = left_by(SECOND.stem, tmp_path)
    assert_whole(server, SECOND)
    (backup,) = (server.folder / "data" / "backups").iterdir()
    assert f"Backing up to {backup} before upgrading" in server.greeting
    assert archive.check(backup).migrations == archive.check(SECOND).migrations
    assert tables_in(backup) == tables_in(SECOND)
    with server:
        assert "Backing up" not in server.greeting
        assert "are kept until 2030-04-09" in server.greeting


def tables_in(backup):
    lines = map(json.loads, gzip.decompress(backup.read_bytes()).splitlines()[2:-1])
    return {
        line["table"]: [dict(zip(line["columns"], row, strict=True)) for row in line["rows"]]
        for line in lines
    }


def test_a_day_that_is_open_during_the_upgrade_is_counted_again_and_keeps_its_streaks(tmp_path):
    server = left_by("0.2.0", tmp_path)
    with server.database() as database:
        database.executescript(MAKE_IT_TODAYS)
    server.prepare(OPEN_DAY_SURVEY)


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
