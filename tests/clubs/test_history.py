"""Closed weeks and seasons."""

from datetime import date

import pytest

from games.clubs.membership import leave
from games.clubs.places import give_place
from games.clubs.running import set_up
from games.clubs.weeks import catch_up_all
from games.daily.models import Attempt
from games.daily.striking import set_listed
from games.players.bans import set_banned
from tests.accounts.signing_in import come_back, new_code
from tests.clubs.founding import result
from tests.people import Person, news, text
from tests.simulation.pages import part, rows, words

WEEK = 7 * 86_400
BEN_WINS = [("1", "Ben", "18"), ("2", "Cy", "16"), ("3", "Ada", "10")]


@pytest.fixture
def closed(club, ada, ben, cy, clock):
    """Its table, as the week's page, its shared text and the season all give it."""
    for person, day, reached in ((ben, 4, 30), (cy, 4, 20), (ada, 5, 30), (ben, 5, 9), (cy, 5, 9)):
        result(person.player, day, reached)
    clock.shift(WEEK)
    catch_up_all()

    def table():
        week = ada.get(club.get_absolute_url(), week="2030-03-04").text
        home = ada.get(club.get_absolute_url()).text
        lines = [(*row[:2], row[-1]) for row in rows(week)]
        assert all("{}. {}: {}".format(*line) in words(week) for line in lines)
        assert f"Past winners {lines[0][1]} Week of 4 March 2030 {lines[0][2]} points" in words(
            home
        )
        assert news(ada) == [
            f"{lines[0][1]} won the week in The Does, with a total of {lines[0][2]}."
        ]
        return lines, rows(part(home, 'id="club-season"', "</section>"))

    return table


def test_nobodys_coming_or_going_changes_a_closed_week(club, closed, ben):
    result((late := Person("Late")).player, 4, 73)
    late.arrange(f"/club/join/{club.invite_code}")
    ben.arrange(f"{club.get_absolute_url()}/leave")
    assert closed() == (BEN_WINS, BEN_WINS)


def test_a_merge_keeps_both_lines_and_the_season_counts_the_better(closed, ben, cy):
    come_back(cy, new_code(ben))
    week, season = closed()
    assert week == [BEN_WINS[0], ("2", "Ben", "16"), BEN_WINS[2]]
    assert season == [BEN_WINS[0], ("2", "Ada", "10")]


@pytest.mark.parametrize("how", ["strike", "ban", "deletion"])
def test_a_strike_a_ban_or_a_deletion_changes_every_table_and_notice(club, closed, ben, how):
    ben.arrange(f"{club.get_absolute_url()}/leave")
    if how == "strike":
        set_listed(ben.player.attempts.all(), listed=False)
    elif how == "ban":
        set_banned(ben.player, banned=True)
    else:
        ben.submit("/account/delete", sure="on")
    assert closed() == ([("1", "Cy", "18"), ("2", "Ada", "10")],) * 2


def test_a_strike_that_leaves_the_winner_mends_the_notice_and_can_be_undone(closed, ada):
    set_listed(ada.player.attempts.all(), listed=False)
    assert closed()[0] == [("1", "Ben", "20"), ("2", "Cy", "18")]
    set_listed(Attempt.objects.all(), listed=True)
    assert closed()[0] == BEN_WINS


def test_a_result_that_was_struck_before_the_week_closed_can_be_put_back(club, ada, ben, clock):
    result(ben.player, 4, 30)
    set_listed(Attempt.objects.all(), listed=False)
    clock.shift(WEEK)
    assert "Ben" not in text(ada.get(club.get_absolute_url()))
    set_listed(Attempt.objects.all(), listed=True)
    assert "Past winners Ben" in text(ada.get(club.get_absolute_url()))


def test_a_year_has_its_champion_once_its_last_week_has_closed(club, ada, ben, cy, clock):
    # The week of Monday 30 December has its Thursday in 2031.
    for person, day in ((ben, (3, 4)), (ben, (12, 29)), (cy, (6, 1)), (cy, (12, 30))):
        result(person.player, date(2030, *day), 30)

    def season(on, **query):
        clock.move_to(f"{on} 12:00 +0000", tick=False)
        page = ada.get(club.get_absolute_url(), **query).text
        return words(part(page, 'id="club-season"', "</table>").partition(">")[2])

    assert season("2030-12-29") == "Season 2030 # Rank Player Points 1 Cy 10 1 Ben 10"
    whole_year = "Season 2030 Champion of 2030: Ben # Rank Player Points 1 Ben 20 2 Cy 10"
    assert season("2030-12-30") == whole_year
    assert season("2031-01-06") == "Season 2031 Champion of 2030: Ben # Rank Player Points 1 Cy 10"
    assert season("2031-01-06", season="2030") == whole_year
    assert ada.get(club.get_absolute_url(), season="2029").status_code == 404


@pytest.mark.parametrize("last_day", [(12, 29), (6, 2)], ids=["played", "an empty last week"])
def test_members_hear_of_the_champion_while_it_is_true(club, ada, ben, cy, clock, last_day):
    def heard():
        return [each for each in news(ada) if "champion" in each]

    for person, day in ((ben, (3, 4)), (ben, last_day), (cy, (6, 9))):
        result(person.player, date(2030, *day), 30)
    clock.move_to("2030-12-29 12:00 +0000", tick=False)
    catch_up_all()
    assert heard() == []
    clock.shift(86_400)
    catch_up_all()
    assert heard() == ["Ben is the champion of 2030 in The Does, with a total of 20."]
    set_listed(ben.player.attempts.all(), listed=False)
    set_up(visitor=ada.visitor, public_id=club.public_id, name="Hinds", variant=None)
    assert heard() == ["Cy is the champion of 2030 in Hinds, with a total of 10."]
    leave(ada.player, club.pk)
    assert news(ada) == []


def test_the_winners_notice_follows_their_place(club, closed, ada, ben):
    (heir := Person("Benno")).arrange(f"/club/join/{club.invite_code}")
    give_place(visitor=ada.visitor, public_id=club.public_id, former=ben.player, heir=heir.player)
    assert closed()[0][0] == ("1", "Benno", "18")
