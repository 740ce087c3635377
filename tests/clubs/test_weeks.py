import re

from games.clubs.models import Week
from games.clubs.points import table_of
from games.clubs.weeks import catch_up_all, this_week
from tests.clubs.founding import result
from tests.people import Person, news, text


def table(club):
    names = dict(club.members.values_list("player", "player__name"))
    return [(e.rank, names[e.player_pk], e.days, e.total) for e in table_of(this_week(club))]


def test_a_week_of_five_people_comes_out_as_it_does_on_paper(club, ada, ben, cy):
    di, ed = Person("Di"), Person("Ed")
    for person in (di, ed):
        person.submit(f"/club/join/{club.invite_code}")
    # Cards home from Monday to Sunday. A tuple adds the moves and the time.
    played = {
        ada: [52, 20, (52, 120), 10, None, 30, 5],
        ben: [40, 30, (52, 110), (10, 100, 60_900), 25, None, 52],
        cy: [30, 52, None, 4, 26, 31, 6],
        di: [None, 10, 12, 52, None, None, 0],
        ed: [20, None, None, None, 52, 52, 7],
    }
    for person, days in played.items():
        for day, home in enumerate(days, 4):
            if home is not None:
                result(person.player, day, *(home if isinstance(home, tuple) else [home]))
    result(Person("A stranger").player, 4, 52, moves=1)
    result(di.player, 3, 52)
    result(di.player, 4, 52, variant="russian")
    assert table(club) == [
        (1, "Ben", [8, 8, 10, 8, 6, 0, 10], 44),
        (2, "Cy", [6, 10, 0, 5, 8, 8, 6], 38),
        (2, "Ada", [10, 6, 8, 8, 0, 6, 5], 38),
        (4, "Ed", [5, 0, 0, 0, 10, 10, 8], 33),
        (5, "Di", [0, 5, 6, 10, 0, 0, 0], 21),
    ]
    page = di.get(club.get_absolute_url())
    shared = re.search(r'id="week-text"[^>]*>([^<]*)', page.text)[1].split("&#10;")
    assert shared[:3] == ["The Does, week of 4 March", "1. Ben: 44", "2. Cy: 38"]
    assert page.text.count("<s>") == 3


def test_from_eighth_place_on_a_day_gives_one_point(club):
    for home in range(1, 10):
        (person := Person()).submit(f"/club/join/{club.invite_code}")
        result(person.player, 4, home)
    assert [line[3] for line in table(club)] == [10, 8, 6, 5, 4, 3, 2, 1, 1]


def test_the_week_closes_with_sundays_deal_and_tells_everyone_once(club, ada, ben, cy, clock):
    result(ben.player, 10, 30)
    clock.move_to("2030-03-11 00:59 +0000", tick=False)
    catch_up_all()
    assert (table(club), news(ada)) == ([], [])
    result(cy.player, 10, 30)
    clock.shift(60)
    catch_up_all()
    catch_up_all()
    assert news(ada) == ["Ben and 1 other won the week in The Does, with a total of 10."]
    assert "Cy , Ben Week of 4 March 2030" in text(ada.get(club.get_absolute_url()))


def test_a_past_week_keeps_its_winner_whoever_leaves_or_joins(club, ada, ben, clock):
    result(ben.player, 5, 30)
    result(ada.player, 5, 20)
    result((late := Person("Late")).player, 5, 52)
    clock.shift(21 * 86_400)
    late.submit(f"/club/join/{club.invite_code}")
    ben.submit("/account/delete", sure="on")
    assert "Past winners A player who has left Week" in text(ada.get(club.get_absolute_url()))
    assert Week.objects.count() == 2, "a week in which nobody played is not kept"


def test_a_new_variant_waits_for_monday_once_anyone_has_points(club, ada, clock):
    members = f"{club.get_absolute_url()}/members"
    assert "Today’s Russian" in text(ada.submit(members, variant="russian"))
    result(ada.player, 4, 9, variant="russian")
    page = text(ada.submit(members, variant="alaska"))
    assert ("Today’s Russian" in page, "From Monday the club plays Alaska" in page) == (True, True)
    clock.shift(7 * 86_400)
    assert "Today’s Alaska" in text(ada.get(club.get_absolute_url()))


def test_an_earlier_weeks_table_can_be_seen_and_shared_from_midnight_on(club, ada, ben, clock):
    result(ben.player, 10, 30)
    clock.move_to("2030-03-11 00:01 +0000", tick=False)
    link = f"{club.get_absolute_url()}?week=2030-03-04"
    assert f'href="{link}"' in ada.get(club.get_absolute_url()).text
    assert "The Does, week of 4 March 1. Ben: 10" in text(ada.get(link))
    assert Person().get(link).status_code == 404
    for week in ("2030-03-11", "2030-03-05", "x"):
        assert ada.get(club.get_absolute_url(), week=week).status_code == 404
