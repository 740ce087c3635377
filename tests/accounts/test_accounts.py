import re

import pytest

from games.players.models import Player
from games.players.visitors import COOKIE
from tests.accounts.signing_in import sign_in
from tests.people import PASSWORD, Person, attribute, notice, text


def test_registering_keeps_everything_and_replaces_the_cookie(ada):
    ada.arrange_deal("/yukon/1")
    ada.play("5C-7")
    guest, token = ada.player, ada.cookies[COOKIE]
    ada.submit("/account/register", name="Ada", password=PASSWORD)
    assert (ada.player, ada.player.account.username) == (guest, "Ada")
    assert ada.cookies[COOKIE] != token
    ada.play("AS-7")


def test_a_weak_password_is_refused_and_the_name_is_kept(ada):
    page = ada.submit("/account/register", name="Ada", password="password")
    assert ("too common" in text(page), "Ada" in attribute(page, "value")) == (True, True)
    assert not Player.objects.exists()


@pytest.mark.parametrize(
    "pose",
    ["ADA", "a\u200dda", "A d a", "Ａｄａ", "\u0410da", "Ada\ufe0f", "Ada\u2065", "Ada\U000e0080"],
)
def test_nobody_can_pose_as_a_registered_name(member, ben, pose):
    assert "belongs to an account" in notice(ben.post("/me/name", name=pose))
    assert ben.submit("/account/register", name=pose, password=PASSWORD).status_code == 400
    assert member.post("/me/name", name=pose).status_code == 200


def test_a_guest_who_had_the_name_first_no_longer_passes_for_its_owner(ada, ben):
    ben.post("/me/name", name="ada")
    ada.submit("/account/register", name="Ada", password=PASSWORD)
    assert re.fullmatch(r"ada \d{4}", ben.player.name)


def test_signing_out_leaves_the_account_whole(member):
    member.submit("/account/sign-out")
    assert member.player is None
    sign_in(member)
    assert member.player.games.count() == 1


def test_sign_in_is_throttled_by_name_whatever_its_case(member, ben, clock):
    for _ in range(10):
        assert "do not match" in text(sign_in(ben, password="a wrong guess"))
    assert sign_in(ben, "ADA").status_code == 429
    assert ben.submit("/admin/login/", username="Ada", password=PASSWORD).status_code == 429
    clock.shift(600)
    sign_in(ben)
    assert ben.player == member.player


def test_a_password_is_reset_by_mail_only_where_mail_is_configured(
    member, ben, settings, mailoutbox
):
    assert ben.get("/account/reset").status_code == 404
    settings.SENDS_MAIL, settings.PUBLIC_URL = True, "https://cards.example"
    assert (
        member.submit("/account/email", email="a@cards.example", password="no").status_code == 400
    )
    member.submit("/account/email", email="a@cards.example", password=PASSWORD)
    ben.submit("/account/reset", email="a@cards.example")
    link = re.search(r"https://cards\.example(/\S+)", mailoutbox[0].body)[1]
    form = ben.get(link).redirect_chain[-1][0]
    ben.submit(form, new_password1="four neat foundations", new_password2="four neat foundations")
    assert member.player is None
    sign_in(ben, password="four neat foundations")
    assert ben.player.name == "Ada"
    assert "has been used" in text(ben.get(link))


def test_wrong_guesses_from_elsewhere_do_not_lock_the_owner_out(member, ben, clock):
    guesser = Person()
    guesser.client.defaults["REMOTE_ADDR"] = "203.0.113.9"
    assert [sign_in(guesser, password="a guess").status_code for _ in range(11)][-1] == 429
    sign_in(ben)
    assert ben.player == member.player


def test_a_rename_is_announced_and_the_old_name_signs_in_until_the_new_one_has(member):
    assert notice(member.post("/me/name", name="Addy")) == "You now play, and sign in, as Addy."
    member.post("/me/name", name="Adele")
    assert "Welcome back, Adele. That is now the name to sign in with." in notice(sign_in(Person()))
    assert notice(sign_in(Person(), "Adele")) == "Welcome back, Adele."
    assert sign_in(Person()).status_code == 400


def test_a_new_password_ends_the_wait_after_too_many_wrong_ones(member, ben):
    assert [sign_in(ben, password="a guess").status_code for _ in range(11)][-1] == 429
    account = member.player.account
    account.set_password("four neat foundations")
    account.save()
    sign_in(ben, password="four neat foundations")
    assert ben.player.name == "Ada"
