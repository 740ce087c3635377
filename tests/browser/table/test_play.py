"""Undo, automatic moves, finishing, the clock, the aids and the result."""

import re

import pytest
from playwright.sync_api import expect

from games.rules import deal
from tests.browser.positions import CHOICES, LAST_CARD, after
from tests.browser.wire import NETWORK_ERRORS


def counter(person, name):
    return person.page.locator(f"#status .{name}")


def test_undoing_everything_restores_the_deal_and_every_step_stays_counted(player):
    player.visit("/yukon/743").play("9S-2 AS-F 2D-7 KD-1")
    for _ in range(4):
        player.button("Undo").click()
    player.reaches(8)
    player.sees(deal("yukon", 743))
    expect(counter(player, "moves")).to_have_text("8")
    expect(counter(player, "score")).to_have_text("1")
    expect(player.button("Undo")).to_be_disabled()
    player.keys("u")
    expect(player.notice).to_have_text("There is nothing to undo.")
    player.button("Redo").click()
    player.sees(after("yukon", 743, ["9S-2"]))


def test_one_undo_takes_back_a_move_with_its_flip_and_its_automatic_moves(player, dealer):
    start = dealer.seat(player, **CHOICES).layout()
    player.prefer("Send safe cards home")
    player.play("JH-2")
    assert (player.layout()["1"], player.layout()["FC"]) == ([], ["TC"])
    player.play("undo")
    assert player.layout() == start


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
    player.visit("/yukon/743").play("AD-F")
    first = player.game_address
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
    player.prefer("Light up matches")
    player.page.mouse.move(*player.middle("QC"))
    assert player.marked("target") | player.marked("lander") == set()


def test_the_aids_show_the_cards_that_can_move_and_those_not_yet_seen(player, dealer):
    dealer.seat(player, **CHOICES).play("JH-2")
    player.button("Aids").click()
    unseen = player.page.locator("#hidden-cards").get_by_role("img")
    names = unseen.and_(player.page.locator(".card")).evaluate_all(
        "(all) => all.map((card) => card.ariaLabel)"
    )
    assert names == ["King of diamonds", "10 of hearts", "10 of spades"]
    player.button("What can move?").click()
    assert player.marked("movable") == {"TC", "JH", "QS", "QC", "KS", "KH", "QD", "JD", "QH", "KC"}
    player.hears("Can move: 10 of clubs")


def test_the_result_gives_the_figures_and_the_next_steps(player):
    player.visit("/yukon/743").play("AD-F 9S-2 AS-F")
    player.resign()
    result, first = player.page.locator("#result"), player.game_address
    expect(result).to_contain_text(
        re.compile(r"You got 4% of the way\s+Resigned\s+Score2/52.*Moves3\s+Time\d:\d\d", re.S)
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
def test_a_deal_number_is_typed_with_its_separators_or_pasted_as_a_link(people, javascript):
    player = people(java_script_enabled=javascript)
    player.excuse("400")
    player.visit("/yukon/743").button("New").click()
    field = player.page.get_by_label("Or choose a deal")
    field.fill("0")
    field.press("Enter")
    expect(player.page.locator("#deal-problem")).to_contain_text("1")
    typings = [
        ("#1,234", "/yukon/1234"),
        (f"{player.site}/cells/9", "/cells/9"),
        ("1 234", "/cells/1234"),
    ]
    for text, address in typings:
        field.fill(text)
        field.press("Enter")
        player.page.wait_for_url(player.site + address)
        player.button("New").click()
