"""Each game is rated exactly once, whatever happens around it."""

import io
import json
import zipfile
from unittest.mock import patch

import pytest

from games.engines.pool import Unavailable, pool
from games.players.bans import set_banned
from games.rated.models import RatedGame, Rating
from games.rated.scale import Skill
from games.rated.scoring import score_due_games, set_struck
from tests.people import Person, attribute, text
from tests.rated.performances import scoring


def points_after(*scores):
    skill = Skill()
    for score in scores:
        skill = skill.after(score)
    return skill.points


def shown(person):
    return [int(points) for points in attribute(person.get("/games"), "data-rating")]


def finish(person):
    person.arrange_game("/rated")
    person.play("resign")


def test_games_wait_while_the_pool_is_away_and_are_then_rated_in_order(ada, coach):
    coach += [Unavailable(), Unavailable(), 0.9, 0.1]
    finish(ada)
    finish(ada)
    score_due_games()
    assert not shown(ada)
    for _ in range(3):
        score_due_games()
    assert shown(ada) == [points_after(0.9, 0.1)]


def test_a_game_that_two_processes_score_at_once_counts_once(ada, coach, monkeypatch):
    def overtaken(*_):
        monkeypatch.setattr(pool, "run_behind", lambda *_: scoring(0.9))
        score_due_games()
        return scoring(0.2)

    finish(ada)
    monkeypatch.setattr(pool, "run_behind", overtaken)
    score_due_games()
    assert (shown(ada), Rating.objects.get().games) == ([points_after(0.9)], 1)


def test_a_game_that_the_coach_fails_on_holds_up_no_other_and_takes_its_place_later(
    ada, coach, clock
):
    coach += [Unavailable(), 0.1, 0.9]
    finish(ada)
    finish(ada)
    with patch.object(type(pool), "state", "ok"):
        score_due_games()
    score_due_games()
    assert shown(ada) == [points_after(0.1)]
    clock.shift(20)
    score_due_games()
    assert shown(ada) == [points_after(0.9, 0.1)]


def test_a_strike_recounts_from_the_stored_scores_and_asks_no_coach(ada, rate, operator):
    rate(ada, 0.2, 1.0, 0.4)
    first, second, third = RatedGame.objects.order_by("pk")
    assert "Strike from the rating" in operator.get("/admin/rated/ratedgame/").text
    operator.submit("/admin/rated/ratedgame/", action="strike", _selected_action=second.pk)
    third.refresh_from_db()
    assert shown(ada) == [third.points] == [points_after(0.2, 0.4)]
    assert third.change == third.points - first.points
    assert "took this game out" in text(ada.get(second.game.get_absolute_url()))
    operator.submit("/admin/rated/ratedgame/", action="restore", _selected_action=second.pk)
    score_due_games()
    assert shown(ada) == [points_after(0.2, 1.0, 0.4)]


def test_a_ban_strikes_every_game_even_one_under_way(ada, rate, coach):
    rate(ada, 0.9).arrange_game("/rated")
    coach.append(0.9)
    set_banned(ada.player, banned=True)
    ada.play("resign")
    score_due_games()
    assert set_struck(RatedGame.objects.all(), struck=False) == 0
    assert not shown(ada)


@pytest.mark.parametrize(
    ("guests", "accounts", "kept"),
    [((0.9,), (), (0.9,)), ((0.9,), (0.1,), (0.1,)), ((0.9, 0.8), (0.1,), (0.9, 0.8))],
)
def test_of_two_ratings_a_merge_keeps_the_one_with_more_games(ada, rate, guests, accounts, kept):
    rate(ada.register("Ada"), *accounts)
    guest = rate(Person(), *guests).sign_in("Ada")
    score_due_games()
    assert shown(guest) == [points_after(*kept)]
    assert ada.player.games.count() == len(guests + accounts)
    assert shown(rate(ada, 0.5)) == [points_after(*kept, 0.5)]


def test_neither_a_game_under_way_nor_a_struck_one_outweighs_a_rating_in_a_merge(ada, rate):
    rate(ada.register("Ada"), 0.1, 0.1).arrange_game("/rated")
    set_struck(RatedGame.objects.filter(score__isnull=False), struck=True)
    assert shown(rate(Person(), 0.9).sign_in("Ada")) == [points_after(0.9)]


def test_a_first_game_under_way_comes_along_in_a_merge(ada, ben):
    ada.register("Ada")
    ben.arrange_game("/rated")
    ben.sign_in("Ada")
    ada.arrange_game("/rated")
    assert ada.address == ben.address


def test_a_game_that_is_going_well_cannot_be_carried_into_a_longer_rating(ada, rate, coach):
    rate(ada.register("Ada"), 0.1)
    coach.append(0.9)
    guest = Person()
    guest.arrange_game("/rated")
    address = guest.address
    assert "the rating with more games goes on" in text(guest.get("/account/sign-in"))
    assert "It will be rated" not in text(guest.sign_in("Ada").open(address))
    assert "not part of the rating" in guest.game.mode.warning
    guest.play("AD-F resign")
    score_due_games()
    assert shown(ada) == [points_after(0.1)]
    assert "not part of the rating" in text(guest.get(address))


def test_the_export_has_the_rating_and_deleting_leaves_none(ada, rate):
    archive = zipfile.ZipFile(io.BytesIO(rate(ada, 0.5).get("/account/export").content))
    assert json.loads(archive.read("player.json"))["rating"] == points_after(0.5)
    assert f",{points_after(0.5)}," in archive.read("games.csv").decode()
    ada.submit("/account/delete", sure="on")
    assert Rating.objects.count() == RatedGame.objects.count() == 0
