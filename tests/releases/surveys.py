"""What each release's fixture must still hold, for `Server.shell`. They print pages to open."""

_EVERY = """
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
for run in Run.objects.exclude(game=None):
    assert (run.played, run.result[::2]) == (True, run.game.result[::2])
assert all(race.host and race.begun == race.rounds.count() for race in Race.objects.all())
for race in Race.objects.exclude(rematch=None):
    assert race.rematch.series == race and Scoresheet(race.rematch).table[0].points
assert Permission.objects.get(codename="view_feedback").content_type.model_class() is Feedback
rows = [*Daily.objects.all(), *Race.objects.all(), *Player.objects.filter(computer_level=None)]
print(*replay_every_game(), *(row.get_absolute_url() for row in rows))
"""
_BY_CARDS_HOME = """
assert not Game.objects.filter(deal__sealed_until=None, challenge=None).exclude(
    mode_key__in=["casual", "packed"]
)
contests = Game.objects.filter(mode_key__in=["ranked", "race", "computer"])
assert all(game.by_home and game.deal.by_home for game in contests)
assert all(each.game.by_home == each.decided == each.game.over for each in Challenge.objects.all())
assert {each.result.text for each in Attempt.objects.exclude(game=None)} == {"1/52"}
"""
_COMPANY = """
from games.help.models import CoachReview
from games.clubs.models import Club, Week
from games.clubs.points import table_of
from games.notices.models import Notice
from games.play.models import Move
from games.puzzles.models import Puzzle, Try

assert all(model.objects.exists() for model in (CoachReview, Notice, Try, Week))
assert all(Move.objects.filter(game__mode_key=key).exists() for key in ("computer", "packed"))
assert Move.objects.filter(entry="draw").exists()
print(*(row.get_absolute_url() for m in (Club, Puzzle) for row in m.objects.all()))
"""
_A_TIED_WEEK = """
for week in Week.objects.filter(monday__year=2026, closed=True):
    assert [(line.rank, line.total) for line in table_of(week)] == [(1, 10), (1, 10)]
    assert week.wins.count() == 2
"""
_COMPETING = """
from games.clubs.models import Place, WeeklyNight
from games.milestones.models import Told
from games.players.models import Key
from games.push.models import Refusal, Subscription
from games.races.models import Bar
from games.rated.models import Rating
from games.suggestions.models import Helper
from tests.releases.make import LOOKS, NAME

kept = (Bar, Key, Place, Refusal, Subscription, Told, WeeklyNight)
assert all(model.objects.exists() for model in kept)
assert LOOKS.items() <= Player.objects.get(name=NAME).preferences.items()
assert {each.result.text for each in Attempt.objects.exclude(game=None)} == {"8%", "7%"}
assert [line.total for line in table_of(Week.objects.get(monday="2026-01-05"))] == [10, 8]
assert Rating.objects.values_list("games", "points").get() == (1, 1079)
assert Helper.objects.get().move == "7C-6"
assert [line.points for line in Scoresheet(Race.objects.get(length=2)).table] == [4, 2]
print("/rated", "/settings")
"""
SURVEYS = {
    "0.1.0": _EVERY + _BY_CARDS_HOME,
    "0.2.0": _EVERY + _BY_CARDS_HOME + _COMPANY + _A_TIED_WEEK,
    "0.3.0": _EVERY + _COMPANY + _COMPETING,
}
