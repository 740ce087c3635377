import re

import pytest

from games.accounts import codes
from games.accounts.hashing import NoWayIn
from games.accounts.models import Transfer
from games.players.models import Player
from tests.accounts.signing_in import come_back, new_code, new_key, sign_in, transfer_link
from tests.clubs.founding import found_club
from tests.people import PASSWORD, Person, text
from tests.supply import fill_supply

WRONG = "BBB BBB BBBB"


@pytest.mark.parametrize(
    "typed",
    ["KMS BZV GTPX", " kms-bzv–gtpx. ", "k m s b z v g t p x", "KM5 82U 67PX", "КМЅ ВZV GТРХ"],
)
def test_a_code_is_read_as_people_type_it(typed):
    assert codes.meant_as_code(typed)
    assert codes.read_code(typed) == "kmsbzvgtpx"


@pytest.mark.parametrize(
    ("typed", "said"), [("KMS BZV GTP", "this has 9"), ("KMS BZV OTPX", "No code has “O”")]
)
def test_what_could_be_no_code_is_told_why(typed, said):
    with pytest.raises(NoWayIn, match=said):
        codes.read_code(typed)


def test_every_invitation_leads_to_already_play_and_back(ada):
    fill_supply()
    ada.arrange_deal("/yukon/1")
    ada.play("5C-7 resign")
    invitations = [
        f"{ada.address}/beat",
        f"/club/join/{found_club(Person('Cy')).invite_code}",
        ada.submit("/race").redirect_chain[0][0],
        f"/invite/{Person('Di').player.invite_code}",
    ]
    for invitation in invitations:
        chat = Person()
        page = chat.get(re.search(r'href="([^"]+)">Already play\?', chat.get(invitation).text)[1])
        back = re.search(r'<main.*?name="next" value="([^"]+)"', page.text, re.S)[1]
        arrived = chat.submit("/account/sign-in", code=new_code(ada), next=back)
        assert (arrived.redirect_chain[0][0], chat.player) == (invitation, ada.player)


def test_whoever_has_come_in_is_told_who_they_are_and_not_to_come_in_first(ben):
    invitation = f"/club/join/{found_club(Person('Cy')).invite_code}"
    link = transfer_link(Person("Ada"))
    said = text(ben.submit(link, next=invitation))
    assert ("You are here as Ada" in said, "as yourself first" in said) == (True, False)
    assert "You are here as Ada" in text(ben.get(link))


def test_nobody_is_sent_on_to_another_site(ada, ben):
    arrived = come_back(ben, new_code(ada), next="//cards.example/")
    assert arrived.redirect_chain == [("/games", 302)]


def test_a_device_with_games_of_its_own_is_asked_first_and_then_merged(ben):
    ada = Person("Ada")
    ben.arrange_deal("/yukon/1")
    ben.play("5C-7")
    code = new_code(ada)
    assert "Are you Ada ?" in text(ben.submit("/account/sign-in", code=code))
    assert ben.player != ada.player
    come_back(ben, code)
    assert (ben.player, ben.game.player, Player.objects.count()) == (ada.player, ada.player, 1)


def test_a_device_that_has_only_settings_is_asked_nothing_about_its_games(ada, ben):
    ben.post("/me/preferences", only="large", large="on")
    assert "Those games" not in text(ben.get("/account/sign-in"))
    ben.submit("/account/sign-in", code=new_code(ada))
    assert ben.player == ada.player


def test_a_code_is_stored_hashed_shown_again_on_a_reload_and_replaced_by_the_next(ada, ben, clock):
    first = new_code(ada)
    assert first in text(ada.get("/account/transfer"))
    assert first.replace(" ", "").lower() not in str(list(Transfer.objects.values()))
    clock.shift(1)
    second = new_code(ada)
    assert come_back(ben, first).status_code == 400
    assert come_back(ben, second).status_code == 200


def test_a_code_tried_on_its_own_device_still_works_on_the_other(ada, ben):
    code = new_code(ada)
    assert "on your other device" in text(come_back(ada, code))
    come_back(ben, code)
    assert ben.player == ada.player


def test_a_pasted_link_is_taken_for_its_code(ada, ben):
    come_back(ben, f"https://cards.example{transfer_link(ada)}")
    assert ben.player == ada.player


@pytest.mark.parametrize("end", ["/account/devices", "/account/password"])
def test_a_code_ends_with_the_device_that_showed_it(member, ben, end):
    sign_in(ben)
    code = new_code(ben)
    new = dict.fromkeys(["new_password1", "new_password2"], "four neat foundations")
    member.submit(end, device="others", old_password=PASSWORD, **new)
    assert come_back(Person(), code).status_code == 400


def test_wrong_guesses_stop_their_own_network_and_no_other(ada, ben, settings):
    settings.RATES = settings.RATES | {"codes": (2, 600)}
    guesser, key = Person(), new_key(ada)
    guesser.client.defaults["REMOTE_ADDR"] = "203.0.113.9"
    tries = [WRONG, "apple " * 7, key]
    assert [come_back(guesser, each).status_code for each in tries] == [400, 400, 429]
    assert guesser.get("/account/transfer/BBBBBBBBBB").status_code == 429
    come_back(ben, key)
    assert ben.player == ada.player


def test_right_codes_and_slips_use_up_none_of_a_rooms_tries(ada, settings):
    settings.RATES = settings.RATES | {"codes": (1, 600)}
    for person in (Person(), Person()):
        assert "KMS</textarea>" in come_back(person, "KMS").text
        come_back(person, new_code(ada))
        assert person.player == ada.player


def test_even_right_codes_and_keys_cannot_keep_the_server_hashing(ada, settings):
    key = new_key(ada)
    settings.RATES = settings.RATES | {"sign_ins": (2, 600)}
    replies = come_back(ada, key), ada.get("/account/key"), ada.submit("/account/transfer")
    assert {reply.status_code for reply in replies} == {429}
