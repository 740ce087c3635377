import io

import pytest
from django.contrib.auth.hashers import MD5PasswordHasher
from django.core.management import call_command

from games.play.feeds import BoardFeed
from games.players.models import Account
from tests.accounts.signing_in import sign_in, transfer_link
from tests.people import PASSWORD, Person, text


def test_changing_the_password_signs_other_devices_out(member, ben):
    sign_in(ben)
    new = {"new_password1": "four neat foundations", "new_password2": "four neat foundations"}
    member.submit("/account/password", old_password=PASSWORD, **new)
    assert (ben.player, member.player.name) == (None, "Ada")


def test_the_operators_command_for_a_password_signs_devices_out(member, monkeypatch):
    monkeypatch.setattr("getpass.getpass", lambda prompt: "four neat foundations")
    call_command("changepassword", "Ada", stdout=io.StringIO())
    assert member.player is None


def test_a_device_of_an_account_that_is_switched_off_can_do_nothing(member):
    Account.objects.update(is_active=False)
    assert (member.player, member.send("AS-7").status_code) == (None, 403)


def test_a_new_hash_of_the_same_password_signs_nobody_out(member, ben, settings):
    settings.PASSWORD_HASHERS = [
        "tests.accounts.test_devices.NewHasher",
        *settings.PASSWORD_HASHERS,
    ]
    sign_in(ben)
    assert Account.objects.get().password.startswith("new$")
    assert member.player == ben.player is not None


class NewHasher(MD5PasswordHasher):
    algorithm = "new"


def test_the_old_phone_is_not_signed_in_to_an_account_made_on_the_new_one(ada, ben):
    ben.submit(transfer_link(ada))
    ben.register("Ada")
    assert (ada.player, ben.player.name) == (None, "Ada")


def test_a_player_sees_their_devices_and_signs_one_out(member, ben):
    ben.client.defaults["HTTP_USER_AGENT"] = "Mozilla/5.0 (Android 15; Mobile) Firefox/140.0"
    sign_in(ben)
    assert "this one Firefox on Android last seen" in text(member.get("/account"))
    phone = ben.visitor.device.pk
    Person("Cy").submit("/account/devices", device=phone)
    assert ben.player == member.player
    member.submit("/account/devices", device=phone)
    assert (ben.player, member.player.name) == (None, "Ada")


@pytest.mark.parametrize("end", ["/account/sign-out", "/account/delete"])
def test_a_spectator_who_is_signed_out_gets_no_further_move(member, ben, published, end):
    ben.arrange_friends(member)
    ben.post("/me/audience", audience="friends")
    ben.arrange_deal("/yukon/1")
    ben.play("5C-7")
    feed = BoardFeed.open(member.cookies, ben.game.public_id)
    shown, stamps = feed.snapshot().version, {feed.viewer.stamp}
    assert feed.stamps_that_hold(stamps) == stamps
    member.submit(end, sure="on")
    ben.play("AS-7")
    assert dict(published)[feed.topic].since > shown, "the move does not fit the socket"
    assert (feed.snapshot(), feed.stamps_that_hold(stamps)) == (None, set())
