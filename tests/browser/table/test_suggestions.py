"""A friend's suggestions, from their hand to the player's."""

import time

from playwright.sync_api import expect

from tests.browser.fit import cut_off
from tests.browser.person import SMALLEST
from tests.browser.wire import NETWORK_ERRORS


def test_a_friend_suggests_by_dragging_and_is_let_play_but_never_under_a_finger(friends):
    ada, ben = friends
    fetched = []
    ada.page.on("request", lambda request: fetched.append(request.url))
    ada.visit("/cells/743").play("AD-F")
    assert not [url for url in fetched if "suggestions" in url]

    ben.visit(ada.game_address)
    expect(ben.page.locator("#table.suggesting")).to_be_attached()
    ben.drag("9S-2")
    ada.button("Show me").click()
    ada.hears("Ben 9 of spades and 3 more to column 2.")
    expect(ada.page.locator(".arrows .shaft")).to_have_count(1)
    ada.keys("p")
    ben.hears("Ada played your move.")
    expect(ada.page.locator(".arrows")).to_have_count(0)

    ben.key_in("AS-F")
    ada.button("Help from friends").click()
    ada.button("Let Ben play").click()
    ben.reaches(3)

    ada.page.mouse.move(*ada.middle("9C"))
    ada.page.mouse.down()
    with ada.page.expect_event("console", lambda message: message.text == "2D-F came"):
        ada.page.evaluate("""() => addEventListener("htmx:wsBeforeMessage", ({ detail }) =>
          detail.message.includes("2D-F") && setTimeout(console.log, 0, "2D-F came"))""")
        ben.drag("2D-F")
    assert (ada.version, ada.waiting()) == (3, [])
    ada.page.mouse.move(5, 300)
    ada.page.mouse.up()
    ben.reaches(4)

    ada.button("Stop").click()
    ben.hears("Ada played your move.")
    ben.button("Suggest undo").click()
    expect(ada.page.locator("#suggestion-undo")).to_be_visible()
    assert (ada.version, ada.waiting()) == (4, [])


def test_answers_to_a_call_are_seen_fit_large_text_and_outlast_a_double_tap(three):
    ada, ben, cy = three
    page = ada.enlarge_text().resume("/cells/743", "AD-F").page
    open_dialog = "document.querySelector('[commandfor=ask]').click()"
    page.evaluate(open_dialog)
    ada.excuse("422")
    ada.button("Ask them").click()
    expect(page.locator("#ask #notice")).to_contain_text("Nobody has been asked.")
    page.get_by_label("Ben").check()
    ada.button("Ask them").click()
    expect(page.locator("#messages")).to_contain_text("Your call for help has been sent.")
    expect(page.locator("#ask")).to_be_hidden()

    with ben.page.expect_response("**/notices/close"):
        ben.visit(ada.game_address)
    page.evaluate(open_dialog)
    ben.post(f"{ada.game_address}/suggest", move="9S-2", version=1)
    expect(page.locator("#ask #notice")).to_contain_text("A friend has suggested a move.")
    ada.keys("Escape")

    cy.post(f"{ada.game_address}/suggest", move="2D-F", version=1)
    expect(page.locator("#suggestion-2D-F")).to_be_attached()
    ada.resize(SMALLEST)
    expect(page.locator("#suggestion-2D-F")).to_be_hidden()
    assert cut_off(ada) == []
    cross, now = page.locator("#suggestion-9S-2 .dismiss").bounding_box(), time.time()
    click = {"x": cross["x"] + 20, "y": cross["y"] + cross["height"] - 10, "button": "left"}
    for _ in range(2):
        # Both bear the same time, so that a slow machine cannot part them.
        for phase in ("mousePressed", "mouseReleased"):
            event = {"type": phase, "clickCount": 1, "timestamp": now, **click}
            ada.devtools.send("Input.dispatchMouseEvent", event)
        expect(page.locator("#suggestion-9S-2")).to_have_count(0)
    assert "2D-F" in ada.post(f"{ada.game_address}/suggestions", agree="").text()

    ada.prefer("Mute suggestions")
    ben.hears("Ada is playing without suggestions.")


def test_only_the_window_that_let_a_friend_play_plays_and_an_unheard_stop_holds(friends, people):
    ada, ben = friends
    ada.resume("/cells/743", "AD-F")
    ben.post(f"{ada.game_address}/suggest", move="9S-2", version=1)
    ada.button("Show me").click()
    ada.button("Help from friends").click()
    ada.button("Let Ben play").click()
    ada.reaches(2)
    tablet, sent = people(), []
    tablet.context.add_cookies(ada.context.cookies())
    others = [tablet, ada.another_tab()]
    for other in others:
        other.page.on("request", lambda it: it.url.endswith("/move") and sent.append(it))
        other.visit(ada.game_address).hears("Ben is playing with you")
    ada.page.reload()
    ben.post(f"{ada.game_address}/suggest", move="AS-F", version=2)
    ada.reaches(3)
    for other in others:
        other.next_frame()
    assert sent == []

    tablet.visit(ada.game_address).button("On this screen").click()
    expect(ada.button("On this screen")).to_be_visible()
    ben.post(f"{ada.game_address}/suggest", move="2D-F", version=3)
    tablet.reaches(4)
    assert len(sent) == 1

    answers = f"{ada.site}{ada.game_address}/suggestions"
    tablet.excuse(NETWORK_ERRORS)
    tablet.context.route(answers, lambda route: route.abort())
    tablet.button("Stop").click()
    with tablet.page.expect_websocket(lambda it: "suggestions" in it.url):
        tablet.page.reload()
    ben.post(f"{ada.game_address}/suggest", move="KD-1", version=4)
    tablet.hears("Ben King of diamonds")
    assert (tablet.version, tablet.waiting()) == (4, [])
    with tablet.page.expect_response(answers) as heard:
        tablet.context.unroute(answers)
    assert "data-plays" not in heard.value.text()
