import httpx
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


def test_a_double_click_on_create_account_keeps_the_guest_and_their_game(player):
    player.visit("/yukon/743").play("AD-F")
    player.visit("/account/register").page.get_by_label("Name", exact=True).fill("Twice")
    player.page.get_by_label("Password").fill("seven tall columns")
    # The first request arrives, and the browser never sees its reply or its cookies.
    form = player.page.locator("main form").evaluate("(f) => Object.fromEntries(new FormData(f))")
    cookies = {cookie["name"]: cookie["value"] for cookie in player.context.cookies()}
    assert httpx.post(player.page.url, data=form, cookies=cookies, trust_env=False).is_redirect
    player.press("Create account")
    expect(player.notice).to_contain_text("Your account is ready")
    expect(player.page.locator("main")).to_contain_text("Deal 743")


def test_a_friends_only_game_stops_for_a_tab_whose_browser_has_signed_out(three):
    ada, ben, _ = three
    ada.visit("/account")
    with ada.page.expect_response("**/me/audience"):
        ada.page.get_by_label("A link is not enough").check()
    ada.visit("/yukon/743").play("AD-F")
    watching = ben.another_tab().visit(ada.page.url)
    expect(ada.page.locator("#crowd")).to_contain_text("Ben")
    ben.excuse("403")
    ben.visit("/account").page.get_by_label("Delete my games").check()
    ben.press("Delete me")
    expect(watching.page.locator("main")).to_contain_text("keeps it private")
    expect(ada.page.locator("#crowd")).to_be_empty()


def test_an_invitation_and_a_new_name_reach_the_open_list_of_friends(people):
    ada, ben = people().named("Ada").visit("/friends"), people(size=PHONE).named("Ben")
    ben.visit(ada.page.locator("#invite-link").input_value()).press("Become friends")
    expect(ada.page.locator("#friend-list li")).to_contain_text("Ben")
    ben.button("Menu and settings").click()
    ben.page.get_by_label("Your name").fill("Benedict")
    ben.keys("Enter")
    expect(ben.notice).to_have_text("You now play as Benedict.")
    expect(ada.page.locator("#friend-list li")).to_contain_text("Benedict")
