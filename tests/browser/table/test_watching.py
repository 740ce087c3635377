"""A game and its spectators."""

from playwright.sync_api import expect

from tests.browser.axe import faults
from tests.browser.person import PHONE
from tests.browser.positions import after
from tests.browser.wire import NETWORK_ERRORS
from tests.cable import Cable
from tests.golden import DEAL, NUMBER
from tests.server import Server


def test_a_game_is_won_by_dragging_with_a_mouse_while_a_friend_watches(people, dealer):
    player = dealer.seat(people(), "<QH> KS / KH / - / - / - / - / -", home="KC KD JH QS")
    friend = people(size=PHONE).visit(player.page.url)
    player.play("KS-3 QH-3")
    friend.until(friend.layout, player.layout())
    player.play("QH-F KS-F KH-F")
    expect(player.page.locator("#result")).to_contain_text("You won!")
    expect(friend.page.locator("#result")).to_contain_text("won!")
    friend.until(friend.layout, player.layout())


def test_a_game_carries_on_after_the_browser_closes_and_the_server_restarts(people, tmp_path):
    with Server(tmp_path).prepare("") as server:
        player = people(server).visit(DEAL)
        player.play("AD-F 9S-2")
        friend = people(server).visit(player.page.url)
        friend.excuse(NETWORK_ERRORS)
        lasting = [cookie for cookie in player.context.cookies() if cookie["expires"] > 0]
        player.context.close()
        server.stop(kill=True)
        expect(friend.page.locator("[data-connection]")).to_have_text("Reconnecting")
        server.start()
        player = people(server, storage_state={"cookies": lasting}).visit("/")
        player.sees(after("yukon", NUMBER, ["AD-F", "9S-2"]))
        player.play("undo redo AS-F")
        friend.sees(after("yukon", NUMBER, ["AD-F", "9S-2", "AS-F"]))
        expect(friend.page.locator("[data-connection]")).to_have_text("Live")
        for person in (player, friend):
            person.context.close()


def test_a_spectator_cannot_move_a_card_and_catches_up_after_a_dropped_connection(people):
    player, friend = people().visit(DEAL), people()
    player.play("AD-F")
    sockets, posts = [], []
    # The first socket reaches the server. The next ones hang until the test connects one.
    friend.page.route_web_socket(
        "**/ws/**", lambda socket: sockets.append((socket, sockets or socket.connect_to_server()))
    )
    friend.page.on("request", lambda request: request.method == "POST" and posts.append(request))
    friend.visit(player.page.url)
    friend.drag("9S-2")
    friend.click("9S", count=2)
    friend.key_in("9S-2")
    friend.keys("u")
    assert friend.layout() == player.layout()

    friend.until(lambda: len(sockets), 1)
    for end in sockets[0]:
        end.close(code=1011 if end is sockets[0][0] else 1000)
    expect(friend.page.locator("[data-connection]")).to_have_text("Reconnecting")
    player.play("9S-2 AS-F")
    friend.until(lambda: len(sockets) > 1)
    assert friend.version == 1
    sockets[-1][0].connect_to_server()
    friend.sees(after("yukon", NUMBER, ["AD-F", "9S-2", "AS-F"]))
    assert posts == []


def test_friends_find_a_game_live_cheer_follow_and_are_shut_out_at_once(three):
    ada, ben, cy = three
    ben.visit("/live")
    ada.visit(DEAL).play("AD-F")
    expect(ben.page.locator(".tile")).to_contain_text("1%")
    ada.play("9S-2 AS-F")
    expect(ben.page.locator(".tile")).to_contain_text("4%")
    assert faults(ben) == []
    ben.page.locator(".tile").click()
    cy.visit("/friends").page.get_by_role("link", name="Ada", exact=True).click()
    cy.page.get_by_role("link", name="Watch their game").click()
    for person in (ada, ben, cy):
        expect(person.page.locator("#crowd")).to_have_text("Ben, Cy watching")

    ben.page.get_by_label("Follow into their next game").check()
    ben.button("Cheer").click()
    ben.button("Bravo!").click()
    ada.hears("Ben Bravo!")
    cy.hears("Ben Bravo!")
    ada.prefer("Mute cheers")
    expect(ada.page.locator("#cheers")).to_have_css("display", "none")

    ada.visit(DEAL).play("9S-2")
    ben.page.wait_for_url(f"**{ada.game_address}")
    ben.sees(after("yukon", NUMBER, ["9S-2"]))
    expect(cy.page.get_by_role("link", name="Watch their next game")).to_be_visible()

    for friend in (ben, cy):
        friend.excuse("status of 403")
    ada.another_tab().visit("/account").page.get_by_label("Nobody").check()
    for friend in (ben, cy):
        expect(friend.page.locator("main")).to_contain_text("keeps it private")


def test_following_goes_to_an_older_game_through_a_sealed_daily_and_lets_back_out(people):
    player, friend = people(), people()
    player.visit("/account").page.get_by_label("listed on the Live page").check()
    expect(player.notice).to_have_text("Saved.")
    player.visit(DEAL).play("AD-F")
    older = player.game_address
    player.visit(DEAL).play("9S-2")
    friend.visit("/rules/yukon").visit(player.game_address)
    follow = friend.page.get_by_label("Follow into their next game")
    follow.check()

    def comes_along():
        friend.page.wait_for_url(f"**{player.game_address}")
        expect(follow).to_be_checked()

    player.visit(older).play("9S-2")
    comes_along()
    player.visit("/daily/alaska").press("Start")
    comes_along()
    player.visit(older).play("AS-F")
    comes_along()
    player.resign()
    expect(friend.visit(older).page.locator("#table")).to_have_attribute("data-mode", "replay")
    player.visit(DEAL).play("AD-F")
    comes_along()
    friend.page.go_back()
    assert friend.page.url.endswith("/rules/yukon")


def test_a_spectator_who_was_shut_out_while_offline_is_told(people, server):
    player = people().visit(DEAL)
    player.play("AD-F")
    with Cable(server) as cable:
        friend = people(cable).visit(player.game_address)
        friend.excuse(f"status of 403|{NETWORK_ERRORS}")
        expect(player.page.locator("#crowd")).to_contain_text("watching")
        cable.cut()
        expect(friend.page.locator("[data-connection]")).to_have_text("Reconnecting")
        player.visit("/account").page.get_by_label("Nobody").check()
        expect(player.notice).to_have_text("Saved.")
        cable.mend()
        expect(friend.page.locator("main")).to_contain_text("keeps it private")
