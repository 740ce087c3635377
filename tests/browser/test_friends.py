"""Three people: an invitation, watching, the daily, a race and its rematch, and an account."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.person import PHONE
from tests.browser.positions import after
from tests.browser.test_accessibility import faults
from tests.browser.wire import NETWORK_ERRORS
from tests.golden import WINS
from tests.server import Server

NUMBER, LINE = WINS["yukon"]
DEAL = f"/yukon/{NUMBER}"
# A race has a real countdown.
COUNTDOWN_MS = 30_000


def press(person, name):
    with person.page.expect_navigation():
        person.button(name).click()


def named(person, name):
    person.visit("/games").button("Menu and settings").click()
    person.page.get_by_label("Your name").fill(name)
    person.keys("Enter")
    expect(person.notice).to_contain_text(name)
    return person


@pytest.fixture
def three(people):
    """Ada has invited Ben and Cy."""
    ada, ben, cy = named(people(), "Ada"), named(people(size=PHONE), "Ben"), named(people(), "Cy")
    link = ada.visit("/friends").page.locator("#invite-link").input_value()
    for friend in (ben, cy):
        press(friend.visit(link), "Become friends")
    expect(ada.page.locator("#friend-list li")).to_contain_text(["Ben", "Cy"])
    return ada, ben, cy


def test_friends_find_a_game_live_cheer_follow_and_are_shut_out_at_once(three):
    ada, ben, cy = three
    ben.visit("/live")
    ada.visit(DEAL).play("AD-F")
    expect(ben.page.locator(".tile")).to_contain_text("1 home")
    ada.play("9S-2 AS-F")
    expect(ben.page.locator(".tile")).to_contain_text("2 home")
    assert faults(ben) == []
    ben.page.locator(".tile").click()
    cy.page.get_by_role("link", name="Ada").click()
    cy.page.get_by_role("link", name="Watch their game").click()
    for person in (ada, ben, cy):
        expect(person.page.locator("#crowd")).to_have_text("Ben, Cy watching")

    ben.button("Cheer").click()
    ben.page.get_by_label("Follow into their next game").check()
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


def test_the_friends_board_takes_the_lead_live_and_the_deal_stays_sealed(three):
    ada, ben, cy = (person.visit("/daily/cells") for person in three)
    scope = ada.page.locator(".scopes [aria-current]")
    expect(scope).to_have_text("World")
    press(ben, "Start")
    ben.play(f"{ben.layout()['1'][0]}-C1", ben.key_in)
    expect(scope).to_have_text("Friends")
    expect(ada.page.locator("#leaderboard tbody")).to_have_text(re.compile(r"1\s*Ben\s*playing"))

    cy.visit(ben.game_address)
    expect(cy.page.locator("[data-card]")).to_have_count(0)
    ben.play("undo")
    cy.reaches(2)
    cy.page.get_by_text("Just watch instead").click()
    press(cy, "Give up my ranked attempt and watch")
    assert cy.layout() == ben.layout()


def test_a_race_survives_a_restart_of_the_server_and_ends_in_a_rematch(people, tmp_path):
    server = Server(tmp_path).prepare(
        "from tests.supply import *; supply_golden_deal(); fill_supply()"
    )
    with server:
        ada, ben, cy = racers = [named(people(server), name) for name in ("Ada", "Ben", "Cy")]
        press(ada.visit("/race"), "Create the race")
        for racer in (ben, cy):
            press(racer.visit(ada.page.url), "Join the race")
        expect(ada.page.locator("#race li")).to_have_count(3)
        assert faults(ada) == []
        for racer in racers:
            racer.excuse(r"WebSocket|\[object Event\]|" + NETWORK_ERRORS)
            press(racer, "I’m ready")
        for racer in racers:
            racer.page.wait_for_url("**/game/*", timeout=COUNTDOWN_MS)
        ben.play("AD-F")
        expect(ada.page.locator("#rivals label", has_text="Ben").locator("b")).to_have_text("1")

        server.stop(kill=True)
        server.start()
        *most, last = LINE.split()
        ada.play_unseen(most)
        ada.play(last, ada.key_in)
        ada.page.get_by_role("link", name="The race", exact=True).click()
        for racer in (ben, cy):
            expect(racer.page.locator("#race h2")).to_have_text("Ada wins", timeout=COUNTDOWN_MS)
        expect(cy.page.locator("#race li")).to_contain_text(["Ada", "Ben", "Cy"])
        expect(cy.page.get_by_role("link", name="Replay")).to_have_count(3)
        assert faults(cy) == []

        press(cy, "Rematch")
        for racer in (ada, ben):
            press(racer, "Join the rematch")
        for racer in racers:
            racer.page.wait_for_url("**/game/*", timeout=COUNTDOWN_MS)
        assert ada.layout() == ben.layout() == cy.layout()
        for racer in racers:
            racer.context.close()


def test_a_guest_becomes_an_account_and_signs_in_elsewhere_with_nothing_lost(three, people):
    ada, ben, _ = three
    ada.visit(DEAL).play("AD-F 9S-2")
    laptop_game = ada.game_address
    phone = people(size=PHONE).visit("/russian/5")
    phone.resign()
    phone_game = phone.game_address

    for person, page, action in (
        (ada, "register", "Create account"),
        (phone, "sign-in", "Sign in"),
    ):
        form = person.visit(f"/account/{page}").page.locator("main")
        form.get_by_label("Name").fill("Ada of the club")
        form.get_by_label("Password").fill("seven tall columns")
        press(person, action)
    for game in (laptop_game, phone_game):
        expect(phone.page.locator(f'table a[href="{game}"]').first).to_be_visible()
    expect(phone.visit("/friends").page.locator(".people li")).to_contain_text(["Ben", "Cy"])
    ben.visit(laptop_game)
    phone.visit(laptop_game).play("AS-F", phone.key_in)
    ben.sees(after("yukon", NUMBER, ["AD-F", "9S-2", "AS-F"]))


def test_beat_my_game_shows_the_rivals_pace_as_the_clock_runs(people):
    player = named(people(), "Ada").visit(DEAL)
    player.play("AD-F 9S-2 AS-F")
    player.resign()
    player.page.locator("#result").get_by_role("button", name="Share").click()
    friend = people().visit(player.page.locator("#beat-link").input_value())
    press(friend, "Take it on")
    expect(friend.page.locator("#ghost b")).to_have_text("0")
    friend.play("9S-2")
    expect(friend.page.locator("#ghost b")).to_have_text("2", timeout=COUNTDOWN_MS)
    friend.resign()
    expect(friend.page.locator("#result")).to_contain_text("did not beat Ada’s 2 cards")
