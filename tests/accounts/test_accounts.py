import csv
import io
import json
import re
import zipfile

import pytest
from django.apps import apps

from games.daily.models import Attempt
from games.daily.tallies import field_shape
from games.players.models import Account, Player
from games.players.visitors import COOKIE
from games.rules import read_record
from tests.people import Person, attribute, notice, text

PASSWORD = "seven tall columns"


@pytest.fixture
def member(ada):
    ada.open("/yukon/1")
    ada.play("5C-7")
    ada.submit("/account/register", name="Ada", password=PASSWORD)
    return ada


def sign_in(person, name="Ada", password=PASSWORD):
    return person.submit("/account/sign-in", name=name, password=password)


def test_registering_keeps_everything_and_replaces_the_cookie(ada):
    ada.open("/yukon/1")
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


def test_signing_in_on_a_second_device_merges_that_guests_record(member, ben, daily, clock):
    friend = Person("Cy")
    ben.befriend(friend)
    ben.start_daily()
    ben.play("AD-F")
    earlier = ben.game
    clock.shift(5)
    member.start_daily()
    member.play("AD-F 9S-2 AS-F")
    ben.post("/me/audience", audience="friends")

    assert "Welcome back, Ada" in notice(sign_in(ben, "ada"))
    player = member.player
    assert (ben.player, Player.objects.count(), player.games.count()) == (player, 2, 3)
    assert [(a.game, a.player, a.home) for a in Attempt.objects.all()] == [(earlier, player, 1)]
    assert sum(field_shape(daily)) == 1
    assert friend.visitor.circle.friends == {player.pk}
    assert player.audience == "friends", "what was private stays private"
    assert "practice" in text(member.get(member.address))


def test_an_attempt_that_was_played_outlasts_an_earlier_one_given_up(member, ben, daily, clock):
    ben.submit("/daily/yukon/give-up", day="2030-03-10")
    clock.shift(5)
    member.start_daily()
    sign_in(ben)
    assert Attempt.objects.get().game == member.game


def test_signing_in_on_someone_elses_device_can_leave_their_games_alone(member, ben):
    ben.open("/yukon/2")
    ben.play("resign")
    guest = ben.player
    ben.submit("/account/sign-in", name="Ada", password=PASSWORD, apart="on")
    assert (ben.player, ben.game.player, member.player.games.count()) == (member.player, guest, 1)


def test_a_merge_never_lists_games_that_were_unlisted(member, ben):
    member.post("/me/audience", audience="anyone")
    ben.open("/yukon/2")
    ben.play("resign")
    assert "now “those with the link”" in notice(sign_in(ben))
    assert ben.address not in Person().get(member.player.get_absolute_url()).text


def test_deleting_an_operators_player_keeps_their_way_into_the_admin(member):
    Account.objects.update(is_staff=True)
    member.submit("/account/delete", sure="on")
    assert (Player.objects.count(), Account.objects.count()) == (0, 1)


def test_a_block_wins_over_a_friendship_in_a_merge(member, ben):
    other = Person("Cy")
    member.befriend(other)
    ben.post("/me/name", name="Ben")
    other.submit(f"{ben.player.get_absolute_url()}/block")
    sign_in(ben)
    circle = member.visitor.circle
    assert (circle.friends, circle.shunned) == (set(), {other.player.pk})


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


def test_changing_the_password_signs_other_devices_out(member, ben):
    sign_in(ben)
    new = {"new_password1": "four neat foundations", "new_password2": "four neat foundations"}
    member.submit("/account/password", old_password=PASSWORD, **new)
    assert (ben.player, member.player.name) == (None, "Ada")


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


def transfer_link(person):
    return re.search(
        r'value="[^"]*(/account/transfer/\w+)"', person.submit("/account/transfer").text
    )[1]


def test_a_one_time_link_moves_a_guest_to_another_device(ada, ben):
    ada.open("/yukon/1")
    ada.play("5C-7")
    link = transfer_link(ada)
    assert Person().get(link).status_code == 200, "a link preview does not use it up"
    ben.submit(link)
    ben.open("/")
    assert (ben.player, ben.address) == (ada.player, ada.address)
    assert Person().submit(link).status_code == 404


def test_a_transfer_link_expires(ada, ben, clock):
    link = transfer_link(ada)
    clock.shift(15 * 60)
    assert ben.submit(link).status_code == 404


def test_an_export_holds_every_game_but_no_sealed_deal(member, daily):
    member.start_daily()
    member.play("AD-F resign")
    archive = zipfile.ZipFile(io.BytesIO(member.get("/account/export").content))
    casual, ranked = csv.DictReader(io.StringIO(archive.read("games.csv").decode()))
    assert (
        str(read_record(archive.read(casual["record"]))) == "variant: yukon\ndeal: 1\nmoves: 5C-7\n"
    )
    assert (ranked["deal"], ranked["record"], ranked["score"]) == ("", "", "1")
    assert (len(archive.namelist()), json.loads(archive.read("player.json"))["name"]) == (3, "Ada")


def test_deleting_oneself_leaves_nothing_but_deals(member, ben, daily):
    member.start_daily()
    member.play("AD-F")
    member.befriend(ben)
    member.submit("/race")
    member.submit("/feedback", text="Hello", attach="on")
    assert member.submit("/account/delete").status_code == 400
    member.submit("/account/delete", sure="on")
    ben.submit("/account/delete", sure="on")
    ours = [model for model in apps.get_models() if model.__module__.startswith("games.")]
    left = {model.__name__ for model in ours if model.objects.exists()}
    assert left == {"Deal", "Daily", "ProvedDeal", "Tally", "Race"}
    assert (Account.objects.count(), sum(field_shape(daily))) == (0, 0)
