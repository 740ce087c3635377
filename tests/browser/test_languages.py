"""What scripts and sockets add to a page is in its language too."""

import pytest
from playwright.sync_api import expect

from tests.browser.person import SMALLEST

_LABELS_EDGES = """(tools) => tools.flatMap((tool) => {
  const range = new Range();
  range.selectNode(tool.lastChild);
  return [range.getBoundingClientRect().left, range.getBoundingClientRect().right];
})"""


def test_a_player_and_a_spectator_each_hear_their_own_language(people):
    ada, ben = people().speaking("de"), people().speaking("de")
    ada.resume("/yukon/743", "AD-F")
    ada.drag("9S-1")
    expect(ada.notice).to_contain_text("Spalte 1")
    ben.visit(ada.game_address).page.locator(".menu-button").click()
    ben.page.locator("#my-language").select_option("fr")
    with ben.page.expect_navigation():
        ben.page.locator("#language button").click()
    expect(ben.page.locator("[data-connection=open]")).to_be_visible()
    ada.play("9S-2")
    ada.hears("Pik-9")
    ben.hears("9 de pique")


@pytest.mark.parametrize("language", ["de", "es", "fr"])
def test_the_tools_labels_keep_apart_on_the_smallest_phone(people, language):
    page = people(size=SMALLEST).speaking(language).visit("/yukon/743").page
    edges = page.locator(".tools .tool").evaluate_all(_LABELS_EDGES)
    assert (len(edges), edges) == (14, sorted(edges))
    assert 0 <= edges[0] < edges[-1] <= SMALLEST[0]
