"""What each release stored, today's code still reads."""

import gzip
import tomllib

import pytest

from tests.ops.load import stored_games
from tests.ops.test_backups import done
from tests.reference import ROOT
from tests.releases.make import FOLDER, NAME, PASSWORD, SECRET_KEY
from tests.remote import Remote
from tests.server import Server
from yukon_site.ops.backups import archive

BACKUPS = sorted(FOLDER.glob("*.yukon"))
SECOND = FOLDER / "0.2.0.yukon"
SURVEY = """
from django.contrib.auth.models import Permission
from django.utils import timezone
from games.accounts.models import Transfer
from games.daily.models import Attempt, Daily
from games.feedback.models import Feedback
from games.help.models import Review
from games.play.models import Game, Move
from games.play.timekeeping import attend_to_due_games
from games.players.models import Player
from games.races.models import Challenge, Race, Run
from games.races.scoresheet import Scoresheet
from tests.audit import replay_every_game

while Game.objects.filter(due_at__lte=timezone.now()).exists():
    attend_to_due_games()
assert all(game.state == game.status for game in Game.objects.all())
assert not Game.objects.filter(timed=True, status="playing", due_at=None)
assert all(m.objects.exists() for m in (Daily, Race, Challenge, Review, Feedback, Transfer))
assert Game.objects.filter(status="won").values("deal__variant").distinct().count() >= 4
assert all(Move.objects.filter(entry__contains=e).exists() for e in ("undo", "redo", "resign", "+"))
assert not Game.objects.filter(attempt__isnull=False).exclude(mode_key="ranked")
assert not Game.objects.filter(run__isnull=False).exclude(mode_key__in=["race", "computer"])
assert not Game.objects.filter(challenge__isnull=False).exclude(mode_key="challenge")
assert not Game.objects.filter(deal__sealed_until=None, challenge=None).exclude(
    mode_key__in=["casual", "packed"]
)
contests = Game.objects.filter(mode_key__in=["ranked", "race", "computer"])
assert all(game.by_home and game.deal.by_home for game in contests)
for run in Run.objects.exclude(game=None):
    assert (run.played, run.result[::2]) == (True, run.game.result[::2])
assert all(race.host and race.begun == race.rounds.count() for race in Race.objects.all())
for race in Race.objects.exclude(rematch=None):
    assert race.rematch.series == race and Scoresheet(race.rematch).table[0].points
assert all(each.game.by_home == each.decided == each.game.over for each in Challenge.objects.all())
assert {each.result.text for each in Attempt.objects.exclude(game=None)} == {"1/52"}
assert Permission.objects.get(codename="view_feedback").content_type.model_class() is Feedback
rows = [*Daily.objects.all(), *Race.objects.all(), *Player.objects.filter(computer_level=None)]
print(*replay_every_game(), *(row.get_absolute_url() for row in rows))
"""
COMPANY_SURVEY = """
from games.help.models import CoachReview
from games.clubs.models import Club, Week
from games.clubs.points import table_of
from games.notices.models import Notice
from games.play.models import Move
from games.puzzles.models import Puzzle, Try

assert all(model.objects.exists() for model in (CoachReview, Notice, Try, Week))
assert all(Move.objects.filter(game__mode_key=key).exists() for key in ("computer", "packed"))
assert Move.objects.filter(entry="draw").exists()
for week in Week.objects.filter(monday__year=2026, closed=True):
    assert [(line.rank, line.total) for line in table_of(week)] == [(1, 10), (1, 10)]
    assert week.wins.count() == 2
print(*(row.get_absolute_url() for m in (Club, Puzzle) for row in m.objects.all()))
"""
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


def upgraded_whole(fixture, folder):
    """Its server, and the backup that it made first."""
    server = left_by(fixture.stem, folder)
    assert_whole(server, fixture)
    (backup,) = (server.folder / "data" / "backups").iterdir()
    assert f"Backing up to {backup} before upgrading" in server.greeting
    assert archive.check(backup).migrations == archive.check(fixture).migrations
    return server, backup


@pytest.mark.parametrize("fixture", sorted(set(BACKUPS) - {SECOND}), ids=lambda path: path.stem)
def test_a_releases_database_is_upgraded_whole(fixture, tmp_path):
    upgraded_whole(fixture, tmp_path)


def test_an_upgrade_is_backed_up_once_and_that_backup_restores_migrated(tmp_path):
    server, backup = upgraded_whole(SECOND, tmp_path / "site")
    with server:
        assert "Backing up" not in server.greeting
        assert "are kept until 2030-04-09" in server.greeting
    other = Server(tmp_path / "other")
    done(other, "restore", backup)
    applied = "SELECT app, name FROM django_migrations ORDER BY app, name"
    assert other.sql(applied) == server.sql(applied)
    moves = "SELECT game_id, number, command_id, entry, position FROM play_move ORDER BY id"
    assert other.sql(moves) == left_by(SECOND.stem, tmp_path / "left").sql(moves) != []
    assert stored_games(other)


def test_a_day_that_is_open_during_the_upgrade_is_counted_again_and_keeps_its_streaks(tmp_path):
    server = left_by("0.2.0", tmp_path)
    with server.database() as database:
        database.executescript(MAKE_IT_TODAYS)
    server.prepare(OPEN_DAY_SURVEY)


def assert_whole(server, fixture):
    """Every game replays and is served."""
    with server:
        survey = SURVEY if fixture.name.startswith("0.1.") else SURVEY + COMPANY_SURVEY
        pages = server.shell(survey).split()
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
