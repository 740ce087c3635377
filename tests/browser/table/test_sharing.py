from playwright.sync_api import expect

from games.rules import deal
from tests.browser.person import PHONE
from tests.browser.positions import after
from tests.golden import DEAL, NUMBER


def test_watch_me_works_before_the_first_move(people):
    player = people().visit(DEAL)
    player.context.grant_permissions(["clipboard-read", "clipboard-write"])
    with player.page.expect_response("**/open"):
        player.button("Share").click()
    player.page.get_by_text("Other links").click()
    player.page.locator('[data-copy="watch-link"]').click()
    expect(player.notice).to_have_text("Copied.")
    friend = people().visit(player.page.evaluate("navigator.clipboard.readText()"))
    friend.sees(deal("yukon", NUMBER))
    player.keys("Escape")
    player.play("AD-F")
    friend.sees(after("yukon", NUMBER, ["AD-F"]))
    friend.hears("Ace of diamonds home")


def test_a_link_is_copied_where_there_is_no_clipboard_api(player):
    player.before_each_page("delete Navigator.prototype.clipboard")
    player.visit(DEAL).button("Share").click()
    expect(player.page.locator("#share")).to_contain_text("only on this computer")
    expect(player.notice).to_have_text("Copied.")
    player.keys("Escape", "/", "ControlOrMeta+v")
    expect(player.page.locator("#typed-move")).to_have_value(player.site + DEAL)


def test_one_tap_sends_a_link_to_the_phones_share_sheet_and_another_shows_its_qr_code(people):
    player = people(size=PHONE, touch=True)
    player.before_each_page("navigator.share = async (what) => { window.shared = what; }")
    player.visit(DEAL).button("Share").tap()
    assert player.page.evaluate("window.shared.url") == player.site + DEAL
    player.page.get_by_text("QR code").first.tap()
    picture = player.page.locator("#share details[open] img")
    expect(picture).to_have_attribute("src", f"{DEAL}/qr.svg")
    player.until(lambda: picture.evaluate("(image) => image.naturalWidth > 0"))


def test_a_game_that_ends_under_an_open_share_dialog_is_then_shared_as_a_replay(people, remote):
    friend = people().visit(remote.address)
    friend.button("Share").click()
    expect(friend.notice).to_be_visible()
    remote.play("resign")
    friend.page.locator("#result").get_by_role("button", name="Share").click()
    expect(friend.page.locator("#share")).to_contain_text("Watch the replay")
    expect(friend.notice).to_be_visible()
