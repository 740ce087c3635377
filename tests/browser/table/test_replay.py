import re

from playwright.sync_api import expect

from tests.browser.positions import after

_COPY = """() => {
  const clipboardData = new DataTransfer();
  document.dispatchEvent(new ClipboardEvent("copy", { clipboardData }));
  return clipboardData.getData("text/plain");
}"""


def test_a_replay_steps_scrubs_and_plays_by_itself_and_its_address_keeps_the_place(people):
    line = ["AD-F", "9S-2", "AS-F", "2D-F", "KD-1"]
    player = people().resume("/yukon/743", " ".join(line))
    player.resign()
    player.page.get_by_role("link", name="Review").click()
    page = player.page

    def is_at(count, person=player):
        person.sees(after("yukon", 743, line[:count]))

    page.wait_for_selector('[data-mode="replay"]')
    page.wait_for_load_state()
    is_at(5)
    page.locator("aside").select_text()
    assert page.evaluate(_COPY) == " ".join(["moves:", *line, "resign"])
    page.get_by_role("link", name="Start", exact=True).click()
    is_at(0)
    player.keys("ArrowRight", "ArrowRight")
    is_at(2)
    player.hears("9 of spades")
    page.locator("#move-list a").nth(3).click()
    is_at(4)
    page.get_by_role("slider").fill("1")
    is_at(1)
    page.wait_for_url("**?move=1")
    player.button("Share").click()
    expect(page.locator("#watch-link")).to_have_value(re.compile(r"/game/\w+\?move=1$"))
    player.keys("Escape")

    friend = people(java_script_enabled=False).visit(page.url)
    is_at(1, friend)
    friend.page.get_by_role("link", name="Forward one move").click()
    friend.page.wait_for_url("**?move=2")
    is_at(2, friend)

    page.get_by_label("Speed").select_option("4")
    player.button("Play").click()
    is_at(5)
    expect(player.button("Play")).to_have_attribute("aria-pressed", "false")
