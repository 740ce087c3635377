"""Undo, automatic moves, finishing, the clock, the aids and the result."""

import re

import pytest
from playwright.sync_api import expect

from games.rules import deal
from tests.browser.positions import CHOICES, LAST_CARD, after
from tests.browser.wire import NETWORK_ERRORS


def counter(person, name):
    return person.page.locator(f"#status .{name}")


def test_undo_and_redo_have_buttons_and_every_step_is_counted(player):
    player.visit("/yukon/743").play("AD-F")
    player.button("Undo").click()
    player.reaches(2)
    player.sees(deal("yukon", 743))
    expect(counter(player, "moves")).to_have_text("2")
    expect(counter(player, "score")).to_have_text("1")
    expect(player.button("Undo")).to_be_disabled()
    player.keys("u")
    expect(player.notice).to_have_text("There is nothing to undo.")
    player.button("Redo").click()
    player.sees(after("yukon", 743, ["AD-F"]))


def test_finishing_is_offered_only_once_it_would_win(player, dealer):
    dealer.seat(player, "KH JH QH / - / - / - / - / - / -", home="KC KD TH KS")
    finish = player.button("Finish the game")
    player.play("KC-2")
    expect(finish).to_be_hidden()
    player.play("QH-2")
    finish.dblclick()
    expect(player.page.locator("#result")).to_contain_text("You won!")
    assert player.version == 3


def test_the_new_dialog_restarts_the_deal_or_deals_another_variant(player):
    first = player.resume("/yukon/743", "AD-F").game_address
    player.button("New").click()
    player.button("Restart").click()
    player.page.wait_for_url(lambda url: first not in url)
    player.sees(deal("yukon", 743))
    player.button("New").click()
    player.page.get_by_label("Russian").check()
    player.button("Deal new cards").click()
    player.page.wait_for_url("**/russian/*")


def test_pointing_at_a_card_lights_where_it_can_go_and_what_can_land_on_it(player, dealer):
    dealer.seat(player, **CHOICES).page.mouse.move(*player.middle("QS"))
    assert (player.marked("target"), player.marked("lander")) == ({"6"}, {"JH", "JD"})
    player.button("Menu and settings").click()
    player.page.get_by_label("Light up matches").click()
    player.keys("Escape")
    player.page.mouse.move(*player.middle("QC"))
    assert player.marked("target") | player.marked("lander") == set()


def test_the_aids_show_the_cards_that_can_move_and_those_not_yet_seen(player, dealer):
    dealer.seat(player, **CHOICES).play("JH-2")
    player.button("Help").click()
    unseen = player.page.locator("#hidden-cards").get_by_role("img")
    names = unseen.and_(player.page.locator(".card")).evaluate_all(
        "(all) => all.map((card) => card.ariaLabel)"
    )
    assert names == ["King of diamonds", "10 of hearts", "10 of spades"]
    player.button("What can move?").click()
    assert player.marked("movable") == {"TC", "JH", "QS", "QC", "KS", "KH", "QD", "JD", "QH", "KC"}
    player.hears("Can move: 10 of clubs")


def test_the_result_gives_the_figures_and_the_next_steps(player):
    player.resume("/yukon/743", "AD-F 9S-2 AS-F")
    for name in ("Give up", "Yes, give up"):
        player.button(name).click()
    result, first = player.page.locator("#result"), player.game_address
    expect(result).to_contain_text(
        re.compile(r"You got 4% of the way\s+Given up\s+Score2/52.*Moves3\s+Time\d:\d\d", re.S)
    )
    expect(result.get_by_role("link", name="New deal")).to_be_visible()
    result.get_by_role("button", name="Share").click()
    expect(player.page.locator("#share")).to_be_visible()
    player.keys("Escape")
    player.button("Show result").click()
    player.button("Same deal").click()
    player.page.wait_for_url(lambda url: first not in url)
    player.sees(deal("yukon", 743))


def test_the_result_comes_up_although_its_first_request_fails(player, dealer):
    player.excuse(NETWORK_ERRORS)
    player.page.route("**/result", lambda route: route.abort(), times=1)
    dealer.seat(player, **LAST_CARD).click("KH")
    expect(player.page.locator("#result")).to_contain_text("You won!")


@pytest.mark.parametrize("javascript", [True, False])
def test_a_wrong_deal_number_is_explained_and_one_with_separators_is_dealt(people, javascript):
    player = people() if javascript else people(java_script_enabled=False)
    player.excuse("400")
    player.visit("/cells/743").button("New").click()
    player.page.get_by_text("A rated game, or other cards").click()
    field = player.page.get_by_label("Or choose a deal")
    field.fill("0")
    field.press("Enter")
    expect(player.page.locator("#deal-problem")).to_contain_text("1")
    field.fill("#1,234")
    field.press("Enter")
    player.page.wait_for_url(f"{player.site}/cells/1234")
