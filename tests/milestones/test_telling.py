"""Where milestones are told and listed, and what becomes of them with their player."""

import io
import json
from zipfile import ZipFile

from games.milestones.models import Told
from tests.golden import DEAL, LINE
from tests.milestones.records import stored_win, told
from tests.people import Person, attribute, text


def test_a_first_win_is_told_to_its_player_in_its_own_result_and_in_no_other(ada, ben):
    ada.arrange_deal(DEAL)
    ada.play(LINE)
    news = "Milestones: First win with no help · A win with no undo"
    assert (told(ben, ada.game), Told.objects.count()) == ("", 0)
    assert told(ada, ada.game) == news
    assert news in text(ada.get(ada.address)), "a reply that was lost loses nothing"
    assert told(ada, stored_win(ada.player, 1)) == ""


def test_old_ones_are_listed_but_not_told_and_recent_ones_come_one_at_a_time(db, clock):
    cy = Person("Cy")
    stored_win(cy.player, 1, days_ago=400)
    before = stored_win(cy.player, 2, days_ago=300)
    for number in range(3, 11):
        stored_win(cy.player, number, days_ago=2 - number / 10, entry="AD-F")
    losses = [stored_win(cy.player, n, status="resigned", score=0) for n in (11, 12, 13)]
    assert [told(cy, game) for game in (before, losses[0], *losses)] == [
        "",
        *["An earlier milestone: Ten deals won"] * 2,
        "An earlier milestone: A win with no undo",
        "",
    ]
    assert "First win with no help 3 February 2029" in text(cy.get("/games"))


def test_others_see_those_that_are_reached_if_they_may_see_the_games(db):
    cy, di = Person("Cy"), Person("Di")
    game, profile = stored_win(cy.player, 1), cy.player.get_absolute_url()
    assert "Still to reach" in text(cy.get(profile))
    page = di.get(profile)
    assert ("First win" in text(page), "Still to reach" in text(page)) == (True, False)
    assert game.get_absolute_url() not in attribute(page, "href"), "only those with the link"
    type(cy.player).objects.update(audience="friends")
    assert "Milestones" not in text(di.get(profile))


def test_a_merge_adds_the_games_up_and_tells_nothing_twice(db, clock):
    cy, guest = Person().register("Cy"), Person("Di")
    wins = [stored_win((cy, guest)[n % 2].player, n + 1, days_ago=1 - n / 10) for n in range(10)]
    assert told(cy, wins[0]) == told(guest, wins[1]) == "Milestone: First win with no help"
    assert told(guest, clean := stored_win(guest.player, 11, entry="AD-F"))
    guest.sign_in("Cy")
    assert [told(cy, game) for game in (wins[1], wins[9], clean)] == [
        "",
        "Milestone: Ten deals won",
        "Milestone: A win with no undo",
    ]


def test_they_are_exported_and_go_with_their_player(db, clock):
    cy = Person("Cy")
    told(cy, game := stored_win(cy.player, 1))
    archive = ZipFile(io.BytesIO(cy.get("/account/export").getvalue()))
    assert json.loads(archive.read("player.json"))["milestones"] == [
        {"milestone": "first_win", "reached": "2030-03-10T12:00:00+00:00", "game": game.public_id}
    ]
    assert Told.objects.exists()
    cy.submit("/account/delete", sure="on")
    assert not Told.objects.exists()
