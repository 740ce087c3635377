"""Codes and keys, as someone who needs large print meets them."""

from playwright.sync_api import expect

from tests.browser import axe
from tests.browser.fit import cut_off, too_small
from tests.browser.person import TABLETS
from tests.browser.test_fit import SMALLEST

FIELD = "Your code, or the words of your key"


def is_easy(person):
    for size in (SMALLEST, TABLETS[0]):
        person.resize(size)
        assert (too_small(person), cut_off(person)) == ([], []), size
    assert axe.faults(person, "main") == []


def test_a_clubs_link_in_a_chat_app_is_joined_as_the_same_player(people):
    home, chat = (people().large_and_steady().named(name) for name in ("Margaret", "Peggy"))
    founder = people().named("Ada")
    link = founder.visit(founder.post("/club", name="The Does").url).page.input_value("#club-link")
    home.visit("/account").press("Show a code")
    is_easy(home)

    chat.visit(link).page.get_by_role("link", name="Already play?").click()
    chat.page.get_by_label(FIELD).fill(home.page.inner_text(".secret").lower())
    is_easy(chat)
    chat.press("Continue")
    is_easy(chat)
    chat.resize((320, 568))
    chat.press("That’s me")
    expect(chat.notice).to_contain_text("Welcome back, Margaret")
    join, bar = chat.button("Join the club"), chat.page.locator("#messages")
    assert join.bounding_box()["y"] + join.bounding_box()["height"] <= bar.bounding_box()["y"]
    chat.press("Join the club")
    expect(home.visit(link).page.locator("h1")).to_have_text("The Does")


def test_the_address_in_a_keys_qr_code_fills_in_its_words(people):
    old, new = people().large_and_steady().named("Margaret"), people()
    old.visit(old.post("/club", name="The Does").url).press("Make my key")
    is_easy(old)
    words = old.page.locator(".secret li").all_inner_texts()
    new.visit(f"/account/sign-in#{'-'.join(words)}")
    expect(new.page.get_by_label(FIELD)).to_have_value(" ".join(words))
    assert "#" not in new.page.url
    new.press("Continue")
    expect(new.notice).to_contain_text("Welcome back, Margaret")


def test_a_wrong_password_is_said_to_be_wrong_within_a_phones_screen(people):
    person = people(size=SMALLEST).large_and_steady().visit("/account/sign-in")
    person.excuse("400")
    person.page.fill("#id_name", "Margaret")
    person.page.fill("#id_password", "not this one")
    person.press("Sign in")
    expect(person.page.get_by_role("alert").filter(has_text="do not match")).to_be_in_viewport()
