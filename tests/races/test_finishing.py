"""However a game ends, it is stored as ended, and the event is sent once."""

import pytest

from games.daily.models import Attempt
from games.play.finishing import game_finished
from games.play.models import Game
from games.play.timekeeping import attend_to_due_games
from games.races.models import Run
from tests.golden import LINE


@pytest.fixture
def finished(committing):
    """The mode and stored status of each game for which the event is sent."""
    heard = []

    def note(game, **_):
        heard.append((game.mode_key, Game.objects.get(pk=game.pk).status))

    game_finished.connect(note)
    yield heard
    game_finished.disconnect(note)


def test_by_winning_or_resigning_even_if_the_last_command_comes_twice(ada, finished):
    ada.arrange_deal("/yukon/743")
    ada.play(LINE)
    ada.arrange_deal("/yukon/1")
    for _ in range(2):
        ada.send("resign", id="last", version=0)
    assert finished == [("casual", "won"), ("casual", "resigned")]


def test_by_the_end_of_the_day_with_its_score_and_its_whole_time(daily, ada, clock, finished):
    ada.arrange_daily()
    ada.play("AD-F")
    for seconds, heard in [(13 * 3600 - 1, []), (2, [("ranked", "expired")])]:
        clock.shift(seconds)
        attend_to_due_games()
        attend_to_due_games()
        assert finished == heard
    assert (ada.game.played_ms, ada.game.score) == (13 * 3600_000, 1)
    assert Attempt.objects.values_list("over", "reached").get() == (True, 1)


def test_by_a_races_time_limit(running, ada, clock, finished):
    ada.play("resign")
    clock.shift(300)
    attend_to_due_games()
    assert finished == [("race", "resigned"), ("race", "expired")]


def test_a_computer_that_nobody_looks_at_plays_to_its_end(duel, clock, finished):
    clock.shift(Run.objects.last().script[-1][0] / 1000)
    attend_to_due_games()
    assert finished == [("computer", "won")]


def test_a_computer_whose_moves_were_cut_short_ends_with_its_race(duel, ada, finished):
    Run.objects.exclude(racer__player=ada.player).update(script=[[1000, "AD-F", 1]])
    ada.play(LINE)
    assert sorted(finished) == [("computer", "expired"), ("race", "won")]
    assert Game.objects.get(mode_key="computer").score == 1
