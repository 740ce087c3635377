from django.utils.timezone import localdate

from games.clubs.models import Week
from games.clubs.points import table_of
from games.clubs.weeks import catch_up_all, this_week
from tests.clubs.founding import result
from tests.daily.days import golden_days, local
from tests.people import Person, news, text
from tests.supply import fill_supply


def table(club):
    names = dict(club.members.values_list("player", "player__name"))
    week = this_week(club, localdate())
    return [(e.rank, names[e.player_pk], e.days, e.total) for e in table_of(week)]


def test_only_the_members_results_of_this_week_and_variant_count(club, ada, ben):
    for day in range(4, 11):
        result(ada.player, day, 30)
    result(ben.player, 4, 30, ms=60_900)
    result(Person("A stranger").player, 4, 73)
    result(ben.player, 3, 73)
    result(ben.player, 5, 73, variant="russian")
    assert table(club) == [(1, "Ada", [10] * 7, 50), (2, "Ben", [10, 0, 0, 0, 0, 0, 0], 10)]
    assert ben.get(club.get_absolute_url()).text.count("<s>") == 2


def test_from_eighth_place_on_a_day_gives_one_point(club):
    for home in range(1, 10):
        (person := Person()).arrange(f"/club/join/{club.invite_code}")
        result(person.player, 4, home)
    assert [line[3] for line in table(club)] == [10, 8, 6, 5, 4, 3, 2, 1, 1]


def test_the_week_closes_when_sunday_is_over_for_every_member(club, ada, ben, cy, clock):
    for person, zone in ((ada, "Asia/Tokyo"), (ben, "Africa/Nairobi"), (cy, "America/Sao_Paulo")):
        person.travel_to(zone)
    result(ben.player, 10, 30)
    clock.move_to(local("America/Sao_Paulo", 10, 23, 59), tick=False)
    catch_up_all()
    assert news(ada) == []
    result(cy.player, 10, 30)
    clock.shift(60)
    catch_up_all()
    catch_up_all()
    assert news(ada) == ["Ben and 1 other won the week in The Does, with a total of 10."]
    page = ada.get(club.get_absolute_url())
    assert ("Cy , Ben Week of 4 March 2030" in text(page), "</a>, " in page.text) == (True, True)


def test_it_waits_for_a_game_that_crosses_midnight_and_not_for_the_rest_of_the_world(
    club, ada, clock
):
    golden_days(10)
    clock.move_to("2030-03-10 23:59 +0000", tick=False)
    ada.arrange_daily()
    clock.shift(600)
    catch_up_all()
    ada.play("AD-F resign")
    catch_up_all()
    assert news(ada) == ["Ada won the week in The Does, with a total of 10."]
    assert ada.game.deal.sealed


def test_a_week_in_which_nobody_played_is_not_kept_and_years_of_them_cost_nothing(
    club, ben, clock, django_assert_max_num_queries
):
    for day in (5, 24):
        result(ben.player, day, 30)
    result(Person("A stranger").player, 12, 30)
    ben.travel_to("America/Anchorage")
    clock.move_to("2040-03-05 06:00 +0000", tick=False)
    with django_assert_max_num_queries(100):
        catch_up_all()
    kept = [f"{week.monday} {week.closed}" for week in Week.objects.order_by("monday")]
    assert kept == ["2030-03-04 True", "2030-03-18 True", "2040-02-27 False", "2040-03-05 False"]


def test_a_new_variant_waits_for_monday_once_anyone_has_begun(club, ada, ben, clock):
    members = f"{club.get_absolute_url()}/members"
    assert "Today’s Russian" in text(ada.submit(members, variant="russian"))
    ben.arrange_daily("russian")
    page = text(ada.submit(members, variant="alaska"))
    assert ("Today’s Russian" in page, "From Monday the club plays Alaska" in page) == (True, True)
    assert "same Russian" in text(Person().get(f"/club/join/{club.invite_code}"))
    clock.shift(7 * 86_400)
    assert "Today’s Alaska" in text(ada.get(club.get_absolute_url()))


def test_a_club_begins_on_any_variant_and_its_members_daily_is_that_one(ada, ben):
    fill_supply()
    assert "Today’s Russian" in text(ada.submit("/club", name="The Does", variant="russian"))
    assert "<h1>Daily Russian" in ada.get("/daily").text
    assert "<h1>Daily Yukon" in ben.get("/daily").text


def test_an_earlier_weeks_table_can_be_seen_and_shared_from_midnight_on(club, ada, ben, clock):
    result(ben.player, 10, 30)
    clock.move_to("2030-03-11 00:01 +0000", tick=False)
    link = f"{club.get_absolute_url()}?week=2030-03-04"
    assert f'href="{link}"' in ada.get(club.get_absolute_url()).text
    assert "The Does, week of 4 March 1. Ben: 10" in text(ada.get(link))
    assert Person().get(link).status_code == 404
    for week in ("2030-03-11", "2030-03-05", "x"):
        assert ada.get(club.get_absolute_url(), week=week).status_code == 404
