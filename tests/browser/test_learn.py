from playwright.sync_api import expect

from games.learn.lesson import DEAL, TASKS
from tests.browser.person import PHONE
from tests.browser.positions import after
from tests.browser.wire import Wire


def test_the_lesson_lights_each_move_turns_back_any_other_and_ends_at_a_game(people):
    player = people(size=PHONE, touch=True).visit("/")
    player.excuse("422")
    player.page.get_by_role("link", name="Learn it in four moves").tap()
    player.page.wait_for_url("**/learn")
    expect(player.page.get_by_role("link", name="Skip")).to_be_visible()
    wire = Wire(player)
    player.swipe("AD-F")
    wire.answer(status=422)
    expect(player.page.locator("#messages")).to_contain_text("No connection: 1 move waiting.")
    wire.release()
    expect(player.notice).to_contain_text("try the 9 of spades")
    player.sees(after("yukon", DEAL, []))
    for task in TASKS:
        expect(player.page.locator("#task")).to_contain_text(task.title)
        assert player.marked("hinted") == {str(task.move.card)}
        player.play(str(task.move), player.swipe)
        if task is TASKS[1]:
            player.page.wait_for_url("**?step=2")
            player.page.reload()
    player.hears("That’s Yukon")
    player.page.locator("#task").get_by_role("link", name="Play").tap()
    expect(player.page.locator("#table")).to_have_attribute("data-mode", "play")
