"""htmx swaps in the piles that changed, and disturbs nothing else."""

from tests.browser.positions import CHOICES
from tests.browser.wire import NOTE_CONNECTION, Wire

_RECORD = """() => {
  window.swaps = { before: [], after: [], touched: [] };
  const stage = document.querySelector("#stage");
  document.addEventListener("htmx:oobBeforeSwap", ({ target, detail }) => {
    if (target.dataset.pile && detail.shouldSwap) swaps.before.push(target.dataset.pile);
  });
  stage.addEventListener("htmx:oobAfterSwap", ({ target, detail }) => {
    if (target !== detail.target) return;
    const cards = [...target.querySelectorAll("[data-card]")].map((card) => card.dataset.card);
    swaps.after.push([target.dataset.pile, cards.join(" ")]);
  });
  new MutationObserver((changes) => {
    const nodes = changes.flatMap((change) => [...change.addedNodes, ...change.removedNodes]);
    swaps.touched.push(...nodes.flatMap((node) => node.dataset?.card ?? []));
  }).observe(stage, { childList: true, subtree: true });
}"""


def test_htmx_swaps_just_the_changed_piles_for_the_player_and_a_spectator(people, dealer):
    player, friend = dealer.seat(people(), **CHOICES), people()
    friend.before_each_page(NOTE_CONNECTION)
    friend.visit(player.page.url).page.wait_for_function("() => window.connected")
    for person in (player, friend):
        person.page.evaluate(_RECORD)
    player.play("JH-2")
    friend.reaches(1)
    for person in (player, friend):
        swaps = person.page.evaluate("swaps")
        assert swaps["before"] == ["1", "2"]
        assert swaps["after"] == [["1", "TC"], ["2", "QS JH"]]
        assert set(swaps["touched"]) == {"JH", "TC"}


def test_a_swap_leaves_the_cards_of_queued_moves_and_the_focus_where_they_are(player, dealer):
    wire = Wire(dealer.seat(player, **CHOICES))
    for move in ("JH-2", "QS-6", "JH-3"):
        player.key_in(move)
    player.page.evaluate(_RECORD)
    wire.release()
    player.reaches(3)
    assert player.page.evaluate("swaps.touched") == ["TC"]
    assert player.focus == "JH"
