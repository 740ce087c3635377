"""What moves, and what does not. Animations are recorded as they start, so nothing is timed."""

import pytest
from playwright.sync_api import expect

from tests.browser.positions import CHOICES, FINISHABLE

_RECORD = """
window.animated = [];
const animate = Element.prototype.animate;
Element.prototype.animate = function (frames, timing) {
  const { card, face } = this.closest(".card")?.dataset ?? {};
  animated.push([card ?? (face ? "ghost" : "backs"), timing.duration]);
  return animate.call(this, frames, timing);
};
// On a slow machine, a turn may be over before the frame that would announce its start.
new MutationObserver((changes) => {
  for (const { target } of changes.filter(({ target }) => target.matches(".turning"))) {
    const started = target.getAnimations({ subtree: true });
    animated.push(...started.map(({ animationName }) => [target.dataset.card, animationName]));
  }
}).observe(document, { attributeFilter: ["class"], subtree: true });
addEventListener("animationstart", ({ target, animationName }) => {
  const card = target.closest("[data-card]")?.dataset.card;
  if (card) animated.push([card, animationName]);
});
"""


def recording(person):
    return person.before_each_page(_RECORD)


def animated(person):
    """What has started since the last call."""
    person.next_frame()
    return [tuple(each) for each in person.page.evaluate("animated.splice(0)")]


@pytest.fixture
def table(people, dealer):
    player = dealer.seat(recording(people(motion=True)), **CHOICES)
    player.until(lambda: player.page.evaluate("document.getAnimations().length"), 0)
    animated(player)
    return player


def test_taps_undos_misses_and_watched_moves_glide_drops_land_and_flips_turn(table, people):
    friend = recording(people(motion=True)).visit(table.page.url)
    table.play("JH-2")
    seen = animated(table)
    assert ("JH", 200) not in seen
    table.until(lambda: seen.extend(animated(table)) or ("TC", "turn") in seen)
    friend.reaches(1)
    assert ("JH", 200) in animated(friend)
    table.play("undo")
    assert ("JH", 200) in animated(table)
    table.click("QS")
    assert ("QS", 200) in animated(table)
    table.reaches(3)
    table.drag("JH-5")
    assert ("JH", 200) in animated(table)


def test_a_fresh_deal_is_dealt_out_and_a_game_in_hand_is_not(people):
    player = recording(people(motion=True))
    # However slowly the scripts load, the cards must still be waiting for them.
    player.devtools.send("Animation.enable")
    player.devtools.send("Animation.setPlaybackRate", {"playbackRate": 0.01})
    player.visit("/yukon/743")
    assert len(animated(player)) == 31 + 6
    player.play("AD-F")
    player.page.reload()
    assert animated(player) == []


def test_a_win_is_stored_before_its_celebration_and_survives_rotating_and_reloading(people, dealer):
    player = dealer.seat(recording(people(motion=True, size=(640, 360))), **FINISHABLE)
    player.button("Finish the game").click()
    player.reaches(1)
    assert "You won!" in player.context.request.get(f"{player.game_address}/result").text()
    player.resize((360, 640))
    expect(player.hurry().page.locator("#result")).to_contain_text("You won!")
    assert [name for name, _ in animated(player)].count("ghost") == 12 + 52
    player.page.reload()
    expect(player.page.locator(".verdict")).to_have_text("You won!")
    assert (player.version, animated(player)) == (1, [])


def test_reduced_motion_turns_it_all_off(player, dealer):
    dealer.seat(recording(player), "<QH> KS / KH / - / - / - / - / -", home="KC KD JH QS")
    player.play("KS-3 undo redo")
    player.button("Finish the game").click()
    expect(player.page.locator("#result")).to_be_visible()
    assert animated(player) == []
