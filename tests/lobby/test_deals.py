import pytest

from games.play.ids import offered_id
from tests.people import attribute, cards, text


def test_a_friend_who_opens_a_deal_link_gets_the_same_cards_in_a_game_of_their_own(ada, ben):
    mine = ada.open("/")
    (link,) = [v for v in attribute(mine, "value") if v.startswith("http://testserver/yukon/")]
    assert cards(ben.open(link)) == cards(mine)
    assert ben.address != ada.address


def test_the_largest_deal_number_is_played_and_kept_whole(ada):
    ada.open("/alaska/99999999999999999999")
    ada.play("resign")
    assert ada.game.deal.public_number == 10**20 - 1


def test_the_front_page_carries_on_with_the_game_in_hand_until_it_is_over(ada):
    ada.open("/cells/1")
    ada.play("5C-7")
    playing = ada.address
    ada.open("/russian/2")
    ada.open("/")
    assert (ada.address, ada.version) == (playing, 1)
    ada.play("resign")
    assert "Yukon Cells" in text(ada.open("/"))
    assert ada.address != playing


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("/yukon/0", "out of range"),
        ("/yukon/100000000000000000000", "out of range"),
        ("/yukon/abc", "is not a deal number"),
        ("/yukon/0/preview.jpg", "out of range"),
        ("/spider/1", "one of yukon, russian, cells, alaska"),
        ("/daily/spider", "one of yukon, russian, cells, alaska"),
        ("/new?variant=spider", "is not a variant"),
        ("/game/" + "a" * 32, "no game at this address"),
        ("/game/short", "whole link was copied"),
    ],
)
def test_an_unknown_address_gets_a_friendly_404_that_names_the_cause(ada, path, words):
    page = ada.client.get(path)
    assert (page.status_code, words in text(page)) == (404, True)


@pytest.mark.parametrize(
    ("typed", "lands_on"),
    [
        ("#1,234", "/alaska/1234"),
        ("1 234", "/alaska/1234"),
        ("Deal 2,310,746", "/alaska/2310746"),
        ("Yukon Cells · Deal 12 · winnable, hard", "/cells/12"),
        ("daily.example/Yukon/743/", "/yukon/743"),
        ("Try https://cards.example/russian/77?x=1 today", "/russian/77"),
    ],
)
def test_a_typed_number_or_pasted_link_leads_to_its_deal(ada, typed, lands_on):
    assert ada.get("/deal", number=typed, variant="alaska").redirect_chain == [(lands_on, 302)]


def test_a_mistyped_deal_number_is_kept_for_correcting(ada):
    page = ada.get("/deal", number="12x4")
    assert (page.status_code, "12x4" in attribute(page, "value")) == (400, True)


@pytest.mark.parametrize(
    "link", ["/daily/yukon/2030-03-10", "https://cards.example/daily/yukon/2030"]
)
def test_a_dailys_date_is_never_taken_for_a_deal(ada, link):
    page = ada.get("/deal", number=link)
    assert (page.status_code, "That is a daily" in text(page)) == (400, True)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("/yukon/743/", "/yukon/743"),
        ("/Yukon/743?x=A%20b", "/yukon/743?x=A%20b"),
        ("/RULES/Alaska/", "/rules/alaska"),
        ("/%2Felsewhere.example/qr.svg/", "/elsewhere.example/qr.svg"),
        ("/nowhere/", None),
    ],
)
def test_an_address_is_found_despite_its_capitals_and_slashes(ada, typed, meant):
    assert ada.client.get(typed).get("Location") == meant


def test_a_buttons_address_opened_as_a_page_gets_a_friendly_answer(ada):
    page = ada.get("/me/name")
    assert (page.status_code, page["Allow"], "for a button" in text(page)) == (405, "POST", True)
    assert ada.get("/account/transfer").redirect_chain == [("/account", 302)]


def test_a_deals_link_points_to_the_game_under_way_and_sharing_does_not_displace_it(ada):
    ada.open("/yukon/743")
    ada.play("AD-F")
    begun = ada.address
    assert (
        f'href="{begun}">Continue your game on this deal, at move 1' in ada.open("/yukon/743").text
    )
    ada.post(f"{ada.address}/open")
    assert attribute(ada.get("/"), "data-game") == [begun]


def test_an_untouched_deal_outlives_registering_and_signing_out_in_another_tab(ada):
    ada.open("/yukon/743")
    ada.register("Ada").submit("/account/sign-out")
    ada.play("AD-F")


def test_a_deal_that_the_first_release_offered_can_still_be_begun(ada):
    ada.address = f"/game/{offered_id(ada.visitor.token, 'yukon', 743)}"
    ada.play("AD-F")


def test_the_game_in_hand_comes_at_once_and_its_forms_lead_back_to_it(ada):
    ada.open("/yukon/743")
    ada.play("AD-F")
    page = ada.client.get("/")
    assert (page.status_code, attribute(page, "data-game")) == (200, [ada.address])
    assert f'name="next" value="{ada.address}"' in page.text
    assert 'name="next" value="/"' not in page.text


def test_a_restart_keeps_the_old_game_in_the_list_and_a_deal_only_looked_at_is_not_there(ada):
    ada.open("/yukon/743")
    ada.play("AD-F")
    first = ada.address
    ada.submit(f"{first}/restart")
    ada.open("/russian/5")
    listed = ada.get("/games").text.partition("<table")[2].partition("</main>")[0]
    assert (f'href="{first}"' in listed, "Russian" in listed) == (True, False)
