from unittest.mock import Mock

from django.db import OperationalError

from games.accounts import merging
from games.daily import player_data as daily_data
from games.daily.models import Attempt
from games.daily.tallies import field_shape
from games.play import player_data as play_data
from games.players.models import Player
from tests.accounts.signing_in import sign_in, transfer_link
from tests.golden import LINE
from tests.people import PASSWORD, Person, notice, text


def test_signing_in_on_a_second_device_merges_that_guests_record(member, ben, daily, clock):
    friend = Person("Cy")
    ben.arrange_friends(friend)
    ben.arrange_daily()
    ben.play("AD-F")
    earlier = ben.game
    clock.shift(5)
    member.arrange_daily()
    member.play("AD-F 9S-2 AS-F")
    ben.post("/me/audience", audience="friends")

    assert "Welcome back, Ada" in notice(sign_in(ben, "ada"))
    player = member.player
    assert (ben.player, Player.objects.count(), player.games.count()) == (player, 2, 3)
    assert [(a.game, a.player, a.reached) for a in Attempt.objects.all()] == [(earlier, player, 1)]
    assert sum(field_shape(daily)) == 1
    assert friend.visitor.circle.friends == {player.pk}
    assert player.audience == "friends", "what was private stays private"
    assert "practice" in text(member.get(member.address))


def test_an_attempt_that_was_played_outlasts_an_earlier_one_given_up(member, ben, daily, clock):
    ben.submit("/daily/yukon/give-up", day="2030-03-10")
    clock.shift(5)
    member.arrange_daily()
    sign_in(ben)
    assert Attempt.objects.get().game == member.game


def test_signing_in_on_someone_elses_device_can_leave_their_games_alone(member, ben):
    ben.arrange_deal("/yukon/2")
    ben.play("resign")
    guest = ben.player
    ben.submit("/account/sign-in", name="Ada", password=PASSWORD, apart="on")
    assert (ben.player, ben.game.player, member.player.games.count()) == (member.player, guest, 1)


def test_large_print_that_was_turned_on_to_sign_in_stays_on(member, ben):
    member.post("/me/preferences", theme="dark")
    ben.post("/me/preferences", theme="light", large="on")
    sign_in(ben)
    assert (ben.visitor.preferences.large, ben.visitor.preferences.theme) == (True, "dark")


def test_a_merge_never_lists_games_that_were_unlisted(member, ben):
    member.post("/me/audience", audience="anyone")
    ben.arrange_deal("/yukon/2")
    ben.play("resign")
    assert "“Those with the link”, is kept" in notice(sign_in(ben))
    assert ben.address not in Person().get(member.player.get_absolute_url()).text


def test_a_block_wins_over_a_friendship_in_a_merge(member, ben):
    other = Person("Cy")
    member.arrange_friends(other)
    ben.post("/me/name", name="Ben")
    other.arrange(f"{ben.player.get_absolute_url()}/block")
    sign_in(ben)
    circle = member.visitor.circle
    assert (circle.friends, circle.shunned) == (set(), {other.player.pk})


def test_a_one_time_link_moves_a_guest_to_another_device(ada, ben):
    ada.arrange_deal("/yukon/1")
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


def test_an_attempt_with_no_move_does_not_displace_a_later_win(member, ben, daily, clock):
    ben.arrange_daily()
    clock.shift(5)
    member.arrange_daily()
    member.play(LINE)
    sign_in(ben)
    assert (Attempt.objects.get().game, field_shape(daily)[0]) == (member.game, 0)


def test_signing_in_says_beforehand_that_an_attempt_may_be_replaced(ben, daily):
    assert "stays ranked" not in text(ben.get("/account/sign-in"))
    ben.arrange_daily()
    assert "This device has played the daily of 10 March" in text(ben.get("/account/sign-in"))


def test_a_guest_with_no_game_keeps_their_choice_of_nobody(member, ben):
    ben.post("/me/audience", audience="nobody")
    sign_in(ben)
    assert member.player.audience == "nobody"


def test_a_moving_link_says_beforehand_what_it_will_change(member, ben):
    link = transfer_link(Person("Cy"))
    assert "will be signed out of the account Ada" in text(member.get(link))
    ben.post("/me/audience", audience="friends")
    assert "who may watch, “Friends”, is kept" in text(ben.get(link))


def test_a_merge_that_is_cut_off_between_batches_leaves_both_whole_and_can_go_on(
    member, ben, daily, monkeypatch
):
    for module in (daily_data, play_data):
        monkeypatch.setattr(module, "MERGE_BATCH", 1)
    ben.post("/me/audience", audience="nobody")
    ben.arrange_deal("/yukon/2")
    ben.play("resign")
    ben.arrange_daily()
    ranked, guest = ben.game, ben.player
    with monkeypatch.context() as cut:
        cut.setattr(merging.time, "sleep", Mock(side_effect=OperationalError))
        assert sign_in(ben).status_code == 503

    attempt = Attempt.objects.get()
    assert (attempt.game, attempt.player) == (ranked, member.player)
    assert (attempt.game.player, member.player.audience) == (member.player, "nobody")
    assert (ben.player, guest.games.count()) == (guest, 1)
    sign_in(ben)
    assert (ben.player, member.player.games.count()) == (member.player, 3)
