import pytest
from django.db import DatabaseError

from games.notices.models import Notice
from games.players.bans import set_banned
from games.players.models import Player
from games.suggestions.calls import LASTS, ask_for_help
from games.suggestions.models import Helping
from tests.clubs.founding import found_club
from tests.people import Person, attribute, news, text
from tests.suggestions.helping import answer, ask, lines, suggest

CALL = ["Ada asks for your help with a game."]


def test_only_the_chosen_friends_are_told_and_their_moves_need_no_agreeing(ada, ben, friend):
    cy, stranger = friend("Cy"), Person("Di")
    ask(ada, ben, stranger)
    assert [news(each) for each in (ben, cy, stranger)] == [CALL, [], []]
    assert not ada.game.assisted
    page = ben.submit("/notices/close", follow=Notice.objects.get().pk)
    assert attribute(page, "data-role") == ["helper"]
    suggest(ben, ada, "9S-2")
    assert (lines(ada, ada), ada.game.assisted) == (
        ["Ben 9 of spades and 3 more to column 2."],
        True,
    )


def test_asking_nobody_says_so_and_starts_no_call(ada, ben):
    ticked = ben.player.public_id
    ben.arrange(f"{ada.player.get_absolute_url()}/block")
    for friends in ([], [ticked]):
        reply = ada.post(f"{ada.address}/ask", by_name="", friend=friends)
        assert (reply.status_code, "Nobody has been asked." in reply.text) == (422, True)
    assert not Helping.objects.exists()


def test_the_notice_is_stored_with_the_call_or_neither_is(ada, ben, monkeypatch):
    def call():
        friends = [ben.player.public_id]
        ask_for_help(visitor=ada.visitor, public_id=ada.game.public_id, friends=friends)

    def fail(*_, **__):
        raise DatabaseError

    # As if the server died at the commit.
    monkeypatch.setattr("django.db.transaction.on_commit", lambda *_, **__: None)
    with monkeypatch.context() as patch:
        patch.setattr(Notice.objects, "bulk_create", fail)
        with pytest.raises(DatabaseError):
            call()
    assert not Helping.objects.exists()
    call()
    assert news(ben) == CALL


def _deal_again(ada, ben):
    ada.arrange_deal("/cells/743")
    ada.play("AD-F")


ENDINGS = {
    "the game's end": lambda ada, ben: ada.play("resign"),
    "another game": _deal_again,
    "no more help": lambda ada, ben: answer(ada, mute=""),
    "their suggestion": lambda ada, ben: suggest(ben, ada, "9S-2"),
    "parting": lambda ada, ben: ada.submit(f"{ben.player.get_absolute_url()}/part"),
    "a block": lambda ada, ben: ben.submit(f"{ada.player.get_absolute_url()}/block"),
    "a ban": lambda ada, ben: set_banned(ada.player, banned=True),
    "no audience": lambda ada, ben: ada.post("/me/audience", audience="nobody"),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_the_notice_goes_when_it_is_no_longer_true(ada, ben, published, ending):
    ask(ada, ben)
    published.clear()
    ENDINGS[ending](ada, ben)
    assert (news(ben), Notice.objects.get().seen) == ([], True)
    assert f"notices.{ben.player.pk}" in dict(published)


def test_a_call_lasts_through_its_own_games_moves_and_goes_with_one_in_an_older_game(ada, ben):
    older = ada.address, ada.version
    _deal_again(ada, ben)
    ask(ada, ben)
    ada.play("9S-2")
    assert news(ben) == CALL
    ada.address, ada.version = older
    ada.play("9S-2")
    assert news(ben) == []


def test_a_call_to_a_clubs_member_goes_when_either_leaves(ada):
    club = found_club(ada, cy := Person("Cy"))
    ask(ada, cy)
    assert news(cy) == CALL
    ada.arrange(f"{club.get_absolute_url()}/leave")
    assert news(cy) == []


def test_a_friend_can_be_asked_again_but_not_without_end(clock, ada, ben, settings):
    settings.RATES = settings.RATES | {"calls": (2, 600)}
    link = ask(ada, ben)
    clock.shift(LASTS)
    assert news(ben) == []
    for _ in range(2):
        assert (ask(ada, ben), ask(ada, ben), news(ben)) == (link, link, CALL)
        ben.post("/notices/close", close=Notice.objects.get().pk)
    assert ada.post(f"{ada.address}/ask", friend=ben.player.public_id).status_code == 429


def test_the_link_lets_a_stranger_help_with_that_one_game_until_it_is_taken_back(ada):
    link, stranger = ask(ada), Person()
    assert "Ada asks for help" in text(stranger.get(link))
    assert Player.objects.count() == 1
    assert stranger.submit(link, name="").status_code == 422
    assert attribute(stranger.submit(link, name="Di"), "data-role") == ["helper"]
    assert suggest(stranger, ada, "9S-2").status_code == 200
    asked = ada.address, ada.version
    _deal_again(ada, None)
    assert suggest(stranger, ada, "9S-2").status_code == 403
    ada.address, ada.version = asked
    answer(ada, mute="")
    assert stranger.get(link).status_code == 404
    assert ask(ada) != link
    assert suggest(stranger, ada, "9S-2").status_code == 403


def test_the_link_keeps_to_the_audience_and_the_dialog_says_so(ada, ben):
    link, stranger = ask(ada), Person("Di")
    ada.post("/me/audience", audience="friends")
    assert "Only friends can watch" in text(ada.get(f"{ada.address}/ask"))
    assert (stranger.submit(link).status_code, ben.get(link).status_code) == (403, 200)


def test_help_can_be_asked_for_before_the_first_move(db):
    ada = Person()
    ada.arrange_deal("/cells/743")
    assert (lines(ada, ada), ada.get(f"{ada.address}/ask").status_code) == ([], 200)
    assert not Player.objects.exists()
    helper = Person()
    helper.submit(ask(ada), name="Ben")
    suggest(helper, ada, "AD-F")
    assert lines(ada, ada) == ["Ben Ace of diamonds home."]
