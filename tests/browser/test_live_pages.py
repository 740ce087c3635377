"""What a socket sends disturbs nothing that did not change."""

from playwright.sync_api import expect

from tests.remote import Remote

_NOTE_FRAMES = """window.seen = "";
addEventListener("htmx:wsAfterMessage", ({ detail }) => (seen += detail.message));"""


def test_a_busy_board_keeps_its_elements_the_focus_and_a_press(player, server):
    def joins(name):
        rival = Remote(server)
        rival.open("/daily/alaska")
        rival.post("/daily/alaska/start", name=name)
        player.until(lambda: name in player.page.evaluate("seen"))

    page = player.page
    player.before_each_page(_NOTE_FRAMES)
    player.visit("/daily/alaska")
    joins("Early")
    link = page.get_by_role("link", name="Early")
    link.focus()
    element = link.element_handle()
    joins("Later")
    expect(page.get_by_role("link", name="Later")).to_be_visible()
    assert element.evaluate("(link) => link === document.activeElement")

    address = link.get_attribute("href")
    link.hover()
    page.mouse.down()
    joins("Last")
    expect(page.get_by_role("link", name="Last")).to_have_count(0)
    with page.expect_navigation():
        page.mouse.up()
    assert page.url.endswith(address)

    player.visit("/daily/alaska").page.get_by_role("link", name="Early").hover()
    page.mouse.down()
    joins("Very last")
    page.mouse.move(5, 300)
    page.mouse.up()
    expect(page.get_by_role("link", name="Very last")).to_be_visible()
