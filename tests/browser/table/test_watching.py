"""A game and its spectators."""

from playwright.sync_api import expect

from tests.browser.axe import faults
from tests.browser.person import layout_of
from tests.browser.positions import after
from tests.browser.wire import NETWORK_ERRORS, NOTE_CONNECTION
from tests.cable import Cable
from tests.golden import DEAL, NUMBER


def test_a_spectator_cannot_move_a_card_and_catches_up_after_a_dropped_connection(people, remote):
    player, friend = remote, people().reconnecting_soon()
    sockets, posts = [], []
    # The first socket reaches the server. The next ones hang until the test connects one.
    friend.page.route_web_socket(
        "**/ws/**", lambda socket: sockets.append((socket, sockets or socket.connect_to_server()))
    )
    friend.page.on("request", lambda request: request.method == "POST" and posts.append(request))
    friend.visit(player.address)
    friend.drag("9S-2")
    friend.click("9S", count=2)
    friend.key_in("9S-2")
    friend.keys("u")
    assert friend.layout() == layout_of(after("yukon", NUMBER, ["AD-F"]))

    friend.until(lambda: len(sockets), 1)
    for end in sockets[0]:
        end.close(code=1011 if end is sockets[0][0] else 1000)
    expect(friend.page.locator("[data-connection]")).to_have_text("Reconnecting")
    player.play("9S-2 AS-F")
    friend.until(lambda: len(sockets) > 1)
    assert friend.version == 1
    sockets[-1][0].connect_to_server()
    friend.sees(after("yukon", NUMBER, ["AD-F", "9S-2", "AS-F"]))
    expect(friend.page.locator("[data-connection]")).to_have_text("Live")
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
    cy.visit(ada.game_address)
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
    ada.post("/me/audience", audience="nobody")
    for friend in (ben, cy):
        expect(friend.page.locator("main")).to_contain_text("keeps it private")


def test_following_goes_to_an_older_game_through_a_sealed_daily_and_lets_back_out(people, remote):
    player, friend, older = remote, people(), remote.address
    player.post("/me/audience", audience="anyone")

    def plays(address, move):
        player.open(address)
        player.play(move)

    plays(DEAL, "9S-2")
    friend.visit("/feedback").visit(player.address)
    follow = friend.page.get_by_label("Follow into their next game")
    follow.check()

    def comes_along():
        friend.page.wait_for_url(f"**{player.address}")
        expect(follow).to_be_checked()

    plays(older, "9S-2")
    comes_along()
    player.post("/daily/alaska/start")
    comes_along()
    plays(older, "AS-F")
    comes_along()
    player.play("resign")
    expect(friend.visit(older).page.locator("#table")).to_have_attribute("data-mode", "replay")
    plays(DEAL, "AD-F")
    comes_along()
    friend.page.go_back()
    assert friend.page.url.endswith("/feedback")


def test_a_spectator_who_was_shut_out_while_offline_is_told(people, remote, server):
    with Cable(server) as cable:
        friend = people(cable).reconnecting_soon().before_each_page(NOTE_CONNECTION)
        friend.visit(remote.address).excuse(f"status of 403|{NETWORK_ERRORS}")
        friend.page.wait_for_function("() => window.connected")
        cable.cut()
        expect(friend.page.locator("[data-connection]")).to_have_text("Reconnecting")
        remote.post("/me/audience", audience="nobody")
        cable.mend()
        expect(friend.page.locator("main")).to_contain_text("keeps it private")
