from playwright.sync_api import expect

from tests.browser.person import PHONE, SMALLEST
from tests.people import PASSWORD


def test_a_guest_registers_and_signs_in_again_after_a_refusal_that_a_phone_shows(people):
    person = people(size=SMALLEST).large_and_steady()
    person.excuse("400")
    form = person.page.locator("main")

    def send(action, password=PASSWORD):
        form.get_by_label("Name").fill("Ada of the club")
        form.get_by_label("Password").fill(password)
        person.press(action)

    person.visit("/account/register")
    send("Create account")
    person.post("/account/sign-out")
    person.large_and_steady().visit("/account/sign-in")
    send("Sign in", "not this one")
    expect(person.page.get_by_role("alert").filter(has_text="do not match")).to_be_in_viewport()
    send("Sign in")
    expect(form).to_contain_text("Ada of the club")


def test_a_friends_only_game_stops_and_typed_text_goes_in_the_tabs_of_someone_who_left(friends):
    ada, ben = friends
    ada.post("/me/audience", audience="friends")
    ada.resume("/yukon/743", "AD-F")
    watching = ben.another_tab().visit(ada.page.url)
    expect(ada.page.locator("#crowd")).to_contain_text("Ben")
    writing = ben.another_tab().visit("/feedback").page.locator("textarea")
    writing.fill("Half a thought")
    ben.excuse("403")
    ben.visit("/account").page.get_by_text("Delete everything").click()
    ben.page.get_by_label("Delete my games").check()
    ben.press("Delete me")
    expect(watching.page.locator("main")).to_contain_text("keeps it private")
    expect(ada.page.locator("#crowd")).to_be_empty()
    expect(writing.page.locator("html")).to_have_attribute("data-visitor", "")
    writing.page.wait_for_load_state()
    expect(writing).to_have_value("")


def test_an_invitation_and_a_new_name_reach_the_open_list_of_friends_which_leads_to_a_race(people):
    ada, ben = people().named("Ada").visit("/friends"), people(size=PHONE).named("Ben")
    ben.visit(ada.page.locator("#invite-link").input_value()).press("Become friends")
    expect(ada.page.locator("#friend-list li")).to_contain_text("Ben")
    ben.visit("/settings").page.get_by_label("Your name").fill("Benedict")
    ben.keys("Enter")
    expect(ben.notice).to_have_text("You now play as Benedict.")
    expect(ada.page.locator("#friend-list li")).to_contain_text("Benedict")
    ada.page.locator("#friend-list li").get_by_role("button").click()
    expect(ben.page.locator("#news")).to_contain_text("Ada invites you")
