import io
import json
import re
import zipfile

import pytest

from games.accounts.pruning import prune
from games.clubs import membership
from games.clubs.feeds import ClubFeed
from games.clubs.models import Club, topic_of
from games.daily.passing import tell_of_results
from games.players.bans import set_banned
from games.players.presence import mark_online
from games.races.models import Race
from tests.clubs.founding import found_club, result
from tests.people import Person, attribute, cards, news, text


def names(club):
    return list(club.members.order_by("pk").values_list("player__name", flat=True))


def founder(club):
    return Club.objects.get(pk=club.pk).founder.name


def test_a_founder_gives_their_name_with_the_clubs_and_is_not_asked_again(ada):
    refused = ada.submit("/club", name="Kin", founder=" ")
    assert "needs at least one" in text(refused)
    assert "Kin" in attribute(refused, "value")
    assert not Club.objects.exists()
    (suggested,) = re.findall('name="founder" value="(.*?)"', ada.get("/club").text)
    page = ada.submit("/club", name="Kin", founder=suggested, suggested=suggested)
    assert names(Club.objects.get()) == [suggested]
    assert "Your name" not in text(page)


def test_one_link_joins_a_guest_under_the_name_that_they_give(club, ben):
    link = f"/club/join/{club.invite_code}"
    assert link in ben.get(club.get_absolute_url()).text
    guest = Person()
    assert ("Ben" in text(guest.get(link)), guest.player) == (False, None)
    assert "needs at least one" in text(guest.submit(link, name=" "))
    page = guest.submit(link, name="Di")
    assert page.redirect_chain[0][0] == club.get_absolute_url()
    assert "Learn it in four moves" in text(page)
    assert names(club) == ["Ada", "Ben", "Cy", "Di"]


def test_names_stay_text_and_a_refused_one_is_kept(ada):
    page = ada.submit("/club", name="x" * 41)
    assert (page.status_code, "x" * 41 in page.text) == (422, True)
    club = found_club(ada, name="<i>Us</i>")
    result(ada.player, club.weeks.earliest("monday").monday, 5)
    for address in (club.get_absolute_url(), f"{club.get_absolute_url()}/members", "/friends"):
        assert "<i>Us" not in ada.get(address).text
    assert "<i>Us" not in ClubFeed.open(ada.cookies, club.public_id).snapshot().html


def test_a_full_club_and_a_player_of_too_many_clubs_are_refused(club, ada, monkeypatch):
    monkeypatch.setattr(membership, "MOST_MEMBERS", 3)
    monkeypatch.setattr(membership, "MOST_CLUBS", 1)
    assert "is full" in text(Person().submit(f"/club/join/{club.invite_code}"))
    assert "Leave one first" in text(ada.submit("/club", name="Another"))
    assert Club.objects.count() == 1


def test_members_count_as_friends_for_boards_and_watching(club, ben, cy):
    cy.post("/me/audience", audience="friends")
    result(cy.player, 4, 12)
    assert "Cy" in text(ben.get("/daily", board="friends"))
    cy.arrange_deal("/yukon/743")
    cy.play("AD-F")
    assert cy.address in ben.get("/live").text
    assert cards(ben.get(cy.address))
    ben.arrange(f"{club.get_absolute_url()}/leave")
    assert ben.get(cy.address).status_code == 403


def test_two_who_block_each_other_see_the_same_ranks_but_no_name(club, ada, ben, cy):
    result(cy.player, 4, 12)
    result(ben.player, 4, 11)
    mark_online([cy.player.pk])
    ben.arrange(f"{cy.player.get_absolute_url()}/block")
    for address in (club.get_absolute_url(), f"{club.get_absolute_url()}/members"):
        assert "Cy" not in text(ben.get(address))
    assert "1 A blocked player 16%" in text(ben.get(club.get_absolute_url()))
    assert "Online now Cy" in text(ada.get(club.get_absolute_url()))


def test_someone_who_lets_nobody_watch_is_neither_online_nor_linked(club, ada, cy):
    address = result(cy.player, 4, 12).game.get_absolute_url()
    mark_online([cy.player.pk])
    assert address in attribute(ada.get(club.get_absolute_url()), "href")
    cy.post("/me/audience", audience="nobody")
    page = ada.get(club.get_absolute_url())
    assert (address in page.text, "None of the others" in text(page)) == (False, True)


def test_removing_a_member_closes_their_page_and_voids_the_link(club, ada, ben):
    feed = ClubFeed.open(ben.cookies, club.public_id)
    ada.arrange(f"{club.get_absolute_url()}/remove", player=ben.player.public_id)
    assert (names(club), feed.snapshot()) == (["Ada", "Cy"], None)
    assert ben.submit(f"/club/join/{club.invite_code}").status_code == 404


def test_a_stale_form_does_not_undo_a_rename(club, ada):
    members = f"{club.get_absolute_url()}/members"
    ada.submit(members, name="The Roes")
    ada.submit(members, name="The Does", name_was="The Does", variant="cells", variant_was="yukon")
    assert Club.objects.values_list("name", "variant").get() == ("The Roes", "cells")


def test_a_refused_name_keeps_the_variant_that_was_picked(club, ada):
    fields = {"name": " ", "variant": "cells", "variant_was": "yukon"}
    page = ada.submit(f"{club.get_absolute_url()}/members", **fields)
    assert (page.status_code, 'value="cells" checked' in page.text) == (422, True)
    assert 'name="variant_was" value="yukon"' in page.text


def test_the_founder_hands_over_and_then_has_no_say(club, ada, cy):
    ada.arrange(f"{club.get_absolute_url()}/hand-over", player=cy.player.public_id)
    assert founder(club) == "Cy"
    assert ada.submit(f"{club.get_absolute_url()}/link").status_code == 403


@pytest.mark.parametrize("way", ["leaves", "deletes", "is banned"])
def test_the_club_outlives_its_founder(club, ada, way):
    if way == "is banned":
        set_banned(ada.player, banned=True)
    else:
        ada.submit(
            f"{club.get_absolute_url()}/leave" if way == "leaves" else "/account/delete", sure="on"
        )
    assert (founder(club), names(club)) == ("Ben", ["Ben", "Cy"])


def test_the_last_one_out_ends_the_club(ada):
    ada.arrange(f"{found_club(ada).get_absolute_url()}/leave")
    assert not Club.objects.exists()


def test_signing_in_brings_the_club_its_role_and_its_wins_along(club, ada, cy, clock):
    result(ada.player, 4, 12)
    clock.shift(8 * 86_400)
    cy.register("Cy").get(club.get_absolute_url())
    ada.sign_in("Cy")
    assert (founder(club), names(club)) == ("Cy", ["Cy", "Ben"])
    archive = zipfile.ZipFile(io.BytesIO(ada.get("/account/export").getvalue()))
    details = json.loads(archive.read("player.json"))
    assert details["clubs"] == ["The Does"]
    assert details["weeks_won"] == [{"club": "The Does", "monday": "2030-03-04", "points": 10}]


def test_a_club_is_pruned_only_when_no_member_can_come_back(club, cy, clock):
    kept = found_club(Person().register("Di"))
    clock.shift(366 * 86_400)
    assert prune()["deserted clubs"] == 0
    clock.shift(8 * 86_400)
    prune()
    assert list(Club.objects.all()) == [kept]


def test_one_button_invites_every_member_and_a_second_press_joins(club, ada, ben, cy):
    race = ada.submit(f"{club.get_absolute_url()}/race").redirect_chain[0][0]
    assert news(cy) == ["Ada invites you to a Yukon race."]
    assert ben.submit(f"{club.get_absolute_url()}/race").redirect_chain[0][0] == race
    assert (Race.objects.get().racers.count(), news(ada), news(ben)) == (2, [], [])


@pytest.mark.parametrize("seated", [False, True])
def test_a_removed_member_is_shut_out_of_the_clubs_race_until_let_back_in(club, ada, ben, seated):
    race = ada.submit(f"{club.get_absolute_url()}/race").redirect_chain[0][0]
    if seated:
        ben.arrange(f"{race}/join")
    ada.arrange(f"{club.get_absolute_url()}/remove", player=ben.player.public_id)
    assert (news(ben), ben.submit(f"{race}/join").status_code) == ([], 403)
    assert Race.objects.get().racers.count() == 1
    ben.arrange(f"/club/join/{Club.objects.get().invite_code}")
    assert ben.submit(f"{club.get_absolute_url()}/race").redirect_chain[0][0] == race


@pytest.mark.parametrize(("friends", "status"), [(False, 403), (True, 200)])
def test_a_members_own_invitation_outlasts_a_removal_only_between_friends(
    club, ada, ben, cy, friends, status
):
    if friends:
        cy.arrange_friends(ben)
    race = cy.submit("/race/invite", player=ben.player.public_id).redirect_chain[0][0]
    ada.arrange(f"{club.get_absolute_url()}/remove", player=ben.player.public_id)
    assert ben.submit(f"{race}/join").status_code == status


def test_a_blocked_member_does_not_take_the_clubs_button_from_the_others(club, ada, ben, cy):
    def press(person):
        return person.submit(f"{club.get_absolute_url()}/race").redirect_chain[0][0]

    ben.arrange(f"{cy.player.get_absolute_url()}/block")
    race = press(ben)
    assert press(cy) != race == press(ada)
    assert "Ben" not in text(cy.get(race))


def test_the_open_page_hears_of_results_members_and_arrivals(club, ben, cy, published):
    def hears(action):
        published.clear()
        action()
        return topic_of(club.pk) in [topic for topic, _ in published]

    ben.arrange_daily()
    assert hears(lambda: (ben.play("resign"), tell_of_results()))
    assert hears(lambda: Person().submit(f"/club/join/{club.invite_code}"))
    assert hears(lambda: cy.post("/me/name", name="Cyril"))
    assert hears(lambda: mark_online([cy.player.pk]))
    assert not hears(lambda: mark_online([cy.player.pk]))
