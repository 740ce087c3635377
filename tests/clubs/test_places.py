import re

import pytest
from django.utils.timezone import localdate

from games.clubs.models import Win
from games.clubs.points import table_of
from games.clubs.weeks import this_week
from tests.accounts.signing_in import come_back, new_code
from tests.clubs.founding import result
from tests.people import Person, notice, text

A_DAY = 24 * 3600


@pytest.fixture
def new_ben(club):
    person = Person("Ben")
    person.arrange(f"/club/join/{club.invite_code}")
    return person


def give(founder, club, former, heir):
    ids = {"former": former.player.public_id, "heir": heir.player.public_id}
    return founder.submit(f"{club.get_absolute_url()}/place", **ids)


def points(club):
    return {line.player_pk: line.total for line in table_of(this_week(club, localdate()))}


def test_a_place_brings_its_points_wins_and_standing_and_no_game(club, ada, ben, new_ben, clock):
    result(ben.player, 4, 52)
    clock.shift(8 * A_DAY)
    result(ben.player, 11, 52)
    result(ada.player, 11, 30)
    result(new_ben.player, 12, 5)
    ben.arrange_deal("/yukon/1")
    ben.play("resign")
    ben.post("/me/audience", audience="friends")
    assert "Ben has their place" in notice(give(ada, club, ben, new_ben))

    heir = new_ben.player
    assert points(club) == {heir.pk: 20, ada.player.pk: 8}
    assert Win.objects.get().player == heir
    assert [each.player.name for each in club.members.order_by("pk")] == ["Ada", "Ben", "Cy"]
    assert (ben.player.games.count(), ben.get(club.get_absolute_url()).status_code) == (3, 404)
    assert [each.get(ben.address).status_code for each in (ada, new_ben)] == [403, 403]


def test_of_two_attempts_on_one_day_the_earlier_counts(club, ada, ben, new_ben, clock):
    result(ben.player, 4, 10)
    result(ada.player, 4, 30)
    clock.shift(60)
    result(new_ben.player, 4, 52)
    give(ada, club, ben, new_ben)
    assert points(club) == {ada.player.pk: 10, new_ben.player.pk: 8}
    today = re.search(r'id="club-today".*?</section>', ada.get(club.get_absolute_url()).text, re.S)
    assert re.findall(r"(\d+)%</td>.*?<b>(\d+)</b>", today[0], re.S) == [("41", "10"), ("14", "8")]


def test_what_the_former_member_plays_later_does_not_count(club, ada, ben, new_ben, clock):
    give(ada, club, ben, new_ben)
    clock.shift(60)
    result(ben.player, 4, 52)
    assert points(club) == {}


def test_a_place_can_be_given_on_and_follows_a_merge(club, ada, ben, cy, new_ben):
    result(ben.player, 4, 52)
    give(ada, club, ben, new_ben)
    give(ada, club, new_ben, cy)
    assert points(club) == {cy.player.pk: 10}
    come_back(cy, new_code(elsewhere := Person("Di")))
    assert points(club) == {elsewhere.player.pk: 10}


@pytest.mark.parametrize("how", ["joins again", "is merged with"])
def test_a_former_member_who_is_found_has_their_points_once(club, ada, ben, new_ben, how):
    result(ben.player, 4, 52)
    give(ada, club, ben, new_ben)
    if how == "joins again":
        ben.arrange(f"/club/join/{club.invite_code}")
    else:
        come_back(new_ben, new_code(ben))
    assert points(club) == {ben.player.pk: 10}


def test_only_the_founder_gives_a_place_and_only_between_two_members(club, ada, ben, new_ben):
    assert give(new_ben, club, ben, new_ben).status_code == 403
    assert give(ada, club, ada, new_ben).status_code == 400
    assert "Choose both" in text(give(ada, club, ben, ben))
    assert "no longer in this club" in notice(give(ada, club, ben, Person("Di")))
    assert club.members.count() == 4
