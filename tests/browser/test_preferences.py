"""Preferences take effect at once, and are still there on the next page."""

from playwright.sync_api import expect

from tests.browser.positions import CHOICES
from tests.browser.wire import NETWORK_ERRORS

_COUNT_TONES = """window.tones = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (...when) { tones++; start.apply(this, when); };"""


def inks(person):
    return [person.style(f'[data-card="Q{suit}"]', "color") for suit in "CDHS"]


def test_each_switch_acts_at_once_and_is_saved(player, dealer):
    dealer.seat(player.before_each_page(_COUNT_TONES), **CHOICES).play("KS-5")

    def looks():
        return {
            "inks": len(set(inks(player))),
            "foundations on the left": player.box("FC")["x"] < player.box("1")["x"],
            "clock": player.page.locator("#status .clock").is_visible(),
            "score": player.page.locator("#status p").first.inner_text().split()[0],
            "movable": "JH" in player.marked("movable"),
        }

    assert list(looks().values()) == [2, False, True, "36", False]
    player.prefer(
        "Four-colour", "Left-handed", "Hide the clock", "Vegas", "Mark cards", "Card sounds"
    )
    assert list(looks().values()) == [4, True, False, "128", True]
    assert player.page.evaluate("tones") == 0
    player.play("JD-2")
    player.until(lambda: player.page.evaluate("tones"), 1)
    player.page.reload()
    assert list(looks().values()) == [4, True, False, "128", True]
    # Four colours still keep warm against dark.
    channels = [list(map(int, ink[4:-1].split(","))) for ink in inks(player)]
    assert [red > 2 * blue for red, _, blue in channels] == [False, True, True, False]


def test_preferences_are_saved_with_javascript_off(people):
    player = people(java_script_enabled=False).visit("/settings")
    for label in ("Night", "Hide the clock"):
        player.page.get_by_label(label, exact=label == "Night").check()
        player.page.locator("form", has_text=label).get_by_role("button").click()
    assert switched_on(player) == "hide_clock show_targets"
    expect(player.page.locator("html")).to_have_attribute("data-theme", "dark")


def switched_on(person):
    """What the page acts on, which any switches that it has must show."""
    acted_on = person.page.locator("html").get_attribute("data-prefers")
    switches = person.page.locator("[data-settings] [type=checkbox]")
    for name, on in switches.evaluate_all("(all) => all.map((it) => [it.name, it.checked])"):
        assert on == (name in acted_on.split())
    return acted_on


def test_a_switch_after_back_or_in_another_tab_erases_no_other(player):
    tab = player.visit("/settings").another_tab().visit("/settings")
    player.visit("/feedback")
    tab.prefer("Four-colour", "Vegas")
    player.page.go_back()
    assert switched_on(player) == "four_colours show_targets vegas"
    player.prefer("Light up")
    tab.until(lambda: switched_on(tab), "four_colours vegas")
    tab.prefer("Hide the clock")
    assert switched_on(player.visit("/games")) == "four_colours hide_clock vegas"


def test_settings_changed_offline_are_saved_by_that_page_or_by_a_later_one(people):
    later = people()
    player = later.another_tab()
    player.excuse(NETWORK_ERRORS)
    player.visit("/account").context.set_offline(True)
    player.page.get_by_label("Nobody").check()
    expect(player.page.locator("#messages")).to_contain_text("No connection")
    player.context.set_offline(False)
    expect(player.page.locator("#messages")).to_have_text("Saved.", use_inner_text=True)

    player.context.set_offline(True)
    player.button("Menu and settings").click()
    player.page.get_by_label("Large and steady").check()
    expect(player.notice).to_contain_text("No connection")
    player.page.close()
    later.context.set_offline(False)
    assert switched_on(later.visit("/account")) == "large show_targets"
    later.until(lambda: later.page.evaluate("'yukon settings' in localStorage"), False)
    assert switched_on(later.visit("/account")) == "large show_targets"
    expect(later.page.get_by_label("Nobody")).to_be_checked()


def test_looks_change_at_once_on_a_table_in_another_tab_and_a_theme_overrules_the_system(player):
    def felt():
        return player.style("html", "backgroundColor")

    green = player.visit("/yukon/1") and felt()
    player.page.emulate_media(color_scheme="dark")
    assert felt() != green
    tab = player.another_tab().visit("/settings")
    tab.prefer("Green felt")
    player.until(felt, green)
    player.page.reload()
    assert felt() == green

    tab.prefer("Large print", "Spruce", "Walnut")
    expect(player.page.locator(".sprite[data-deck]")).to_have_attribute("data-deck", "large_index")
    player.paint().until(lambda: "tables/walnut.svg" in player.style("body", "backgroundImage"))
    expect(player.page.locator("html")).to_have_attribute("data-back", "spruce")
    for browsers_bar in player.page.locator("[name=theme-color]").all():
        expect(browsers_bar).to_have_attribute("content", "#2a180d")
