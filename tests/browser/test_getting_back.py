"""Codes and keys, as someone who needs large print meets them."""

import re

from playwright.sync_api import expect

from tests.browser import axe
from tests.browser.fit import cut_off, too_small
from tests.browser.person import SMALLEST, TABLETS

FIELD = "Your code, or the words of your key"


def is_easy(person):
    for size in (SMALLEST, TABLETS[0]):
        person.resize(size)
        assert (too_small(person), cut_off(person)) == ([], []), size
    assert axe.faults(person, "main") == []


def test_a_clubs_link_in_a_chat_app_is_joined_as_the_same_player(people, remote):
    home, chat = (people().large_and_steady().named(name) for name in ("Margaret", "Peggy"))
    link = re.search(r"/club/join/\w+", remote.post("/club", name="The Does").text)[0]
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
    assert home.context.request.get(link).url == chat.page.url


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
