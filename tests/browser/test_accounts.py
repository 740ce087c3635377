from playwright.sync_api import expect

from tests.browser.person import PHONE
from tests.golden import DEAL


def test_a_guest_becomes_an_account_and_carries_on_with_their_game_elsewhere(people):
    laptop, phone = people().visit(DEAL), people(size=PHONE)
    laptop.play("AD-F")
    game = laptop.game_address
    for person, page, action in (
        (laptop, "register", "Create account"),
        (phone, "sign-in", "Sign in"),
    ):
        form = person.visit(f"/account/{page}").page.locator("main")
        form.get_by_label("Name").fill("Ada of the club")
        form.get_by_label("Password").fill("seven tall columns")
        person.press(action)
    expect(phone.page.locator(f'table a[href="{game}"]').first).to_be_visible()
    phone.visit(game).play("9S-2", phone.key_in)


def test_a_friends_only_game_stops_for_a_tab_whose_browser_has_signed_out(friends):
    ada, ben = friends
    ada.post("/me/audience", audience="friends")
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
