import re

from playwright.sync_api import expect


def invite(sender, friend):
    sender.post("/race/invite", player=friend.page.get_attribute("html", "data-visitor"))


def test_a_notice_waits_for_the_finger_takes_no_focus_closes_in_place_and_can_be_muted(friends):
    ada, ben = friends
    news = ben.visit("/yukon/743").page.locator("#news")
    ben.page.mouse.move(*ben.middle("9S"))
    ben.page.mouse.down()
    focus = ben.page.evaluate("document.activeElement.outerHTML.slice(0, 30)")
    invite(ada, ben)
    expect(ben.page).to_have_title(re.compile(r"^\(1\)"))
    expect(news).to_be_hidden()
    assert ben.page.evaluate("document.activeElement.outerHTML.slice(0, 30)") == focus
    ben.page.mouse.up()
    expect(news).to_be_visible()
    ben.hears("Ada invites you")
    news.get_by_label("Close this notice").click()
    expect(ben.page).to_have_title(re.compile("^Yukon"))
    expect(news).to_be_hidden()

    ben.visit("/settings").prefer("Mute notices")
    invite(ada, ben)
    expect(ben.page.locator("#all-news")).to_contain_text("Ada invites you")
    expect(news).to_be_hidden()
    assert not ben.page.title().startswith("(")
