"""A friend's suggestions, from their hand to the player's."""

from playwright.sync_api import expect


def test_a_friend_suggests_by_dragging_and_is_let_play_but_never_under_a_finger(three):
    ada, ben, _ = three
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
