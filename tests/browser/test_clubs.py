from playwright.sync_api import expect

from tests.browser.axe import faults
from tests.browser.fit import cut_off
from tests.browser.person import PHONE


def test_a_club_is_founded_joined_and_raced_with_no_reload(people):
    ada, ben = people().named("Ada").visit("/club"), people(size=PHONE)
    ada.page.get_by_label("The club’s name").fill("<b>The Does</b>")
    ada.press("Start the club")
    ben.visit(ada.page.locator("#club-link").input_value())
    ben.page.get_by_label("Your name, as the club").fill("Ben")
    ben.press("Join the club")
    expect(ada.page.locator("#club-online")).to_contain_text("Ben")
    ben.post("/daily/yukon/start")
    expect(ada.page.locator("#club-today tbody")).to_contain_text("Ben")
    assert (faults(ada), cut_off(ben)) == ([], [])

    ada.press("Race the club")
    expect(ben.page).to_have_title("(1) <b>The Does</b> · Yukon")
    ben.press("Join")
    expect(ada.page.locator("#race li")).to_contain_text(["Ada", "Ben"])
    expect(ben.page).to_have_title("Yukon race")
