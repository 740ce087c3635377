from playwright.sync_api import expect

from tests.browser.person import PHONE
from tests.browser.positions import after
from tests.golden import DEAL, NUMBER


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
        person.press(action)
    for game in (laptop_game, phone_game):
        expect(phone.page.locator(f'table a[href="{game}"]').first).to_be_visible()
    expect(phone.visit("/friends").page.locator(".people li")).to_contain_text(["Ben", "Cy"])
    ben.visit(laptop_game)
    phone.visit(laptop_game).play("AS-F", phone.key_in)
    ben.sees(after("yukon", NUMBER, ["AD-F", "9S-2", "AS-F"]))
