"""Undo, automatic moves, finishing, the clock, the aids and the result."""

import re

from playwright.sync_api import expect

from games.rules import deal
from tests.browser.positions import CHOICES, after
from tests.browser.wire import NETWORK_ERRORS
from tests.people import PASSWORD

# WebKit limits how often the address may be replaced.
_COUNT_ADDRESSES = """() => {
  const replace = history.replaceState.bind(history);
  window.replaced = 0;
  history.replaceState = (...given) => { replaced++; replace(...given); };
}"""


def counter(person, name):
    return person.page.locator(f"#status .{name}")


def test_a_deal_outlasts_registering_and_undo_and_redo_are_counted_at_one_address(player):
    player.visit("/yukon/743").page.evaluate(_COUNT_ADDRESSES)
    player.post("/account/register", name="In another tab", password=PASSWORD)
    player.play("AD-F")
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
    player.reaches(3)
    assert player.page.url.endswith(player.game_address)
    assert player.page.evaluate("replaced") == 1


def test_finishing_is_offered_once_it_would_win_and_the_result_outlasts_a_failed_request(
    player, dealer
):
    dealer.seat(player, "KH JH QH / - / - / - / - / - / -", home="KC KD TH KS")
    finish = player.button("Finish the game")
    player.play("KC-2")
    expect(finish).to_be_hidden()
    player.play("QH-2")
    player.excuse(NETWORK_ERRORS)
    player.page.route("**/result", lambda route: route.abort(), times=1)
    finish.dblclick()
    expect(player.page.locator("#result")).to_contain_text("You won!")
    assert player.version == 3


def test_the_aids_show_a_cards_matches_the_cards_that_can_move_and_those_not_yet_seen(
    player, dealer
):
    dealer.seat(player, **CHOICES).page.mouse.move(*player.middle("QS"))
    assert (player.marked("target"), player.marked("lander")) == ({"6"}, {"JH", "JD"})
    player.button("Menu and settings").click()
    player.page.get_by_label("Light up matches").click()
    player.keys("Escape")
    player.page.mouse.move(*player.middle("QC"))
    assert player.marked("target") | player.marked("lander") == set()

    player.play("JH-2")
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


def choose_a_deal(player):
    """A wrong number is explained, and one with separators is dealt."""
    player.excuse("400")
    player.button("New").click()
    player.page.get_by_text("A rated game, or other cards").click()
    field = player.page.get_by_label("Or choose a deal")
    field.fill("0")
    field.press("Enter")
    expect(player.page.locator("#deal-problem")).to_contain_text("1")
    field.fill("#1,234")
    field.press("Enter")
    player.page.wait_for_url(f"{player.site}/cells/1234")


def test_the_new_dialog_restarts_the_deal_deals_one_by_its_number_or_another_variant(player):
    first = player.resume("/cells/743", "AD-F").game_address
    player.button("New").click()
    player.button("Restart").click()
    player.page.wait_for_url(lambda url: first not in url)
    player.sees(deal("cells", 743))
    choose_a_deal(player)
    player.button("New").click()
    player.page.get_by_label("Russian").check()
    player.button("Deal new cards").click()
    player.page.wait_for_url("**/russian/*")


def test_a_game_is_played_and_another_chosen_with_javascript_off(people):
    player = people(java_script_enabled=False).visit("/cells/743")
    field = player.page.get_by_label("Move", exact=True)
    field.fill("AD-F")
    field.press("Enter")
    player.reaches(1)
    player.sees(after("cells", 743, ["AD-F"]))
    player.button("Undo").click()
    player.reaches(2)
    player.sees(deal("cells", 743))
    field.fill("KD-2")
    player.button("Play").click()
    expect(player.notice).to_contain_text("King of diamonds")
    expect(player.notice).to_be_in_viewport()
    choose_a_deal(player)
