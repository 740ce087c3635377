import io
import json
from zipfile import ZipFile

import pytest

from games.players.bans import set_banned
from games.suggestions.changes import topic_for
from games.suggestions.feeds import SuggestionFeed
from games.suggestions.models import Helper
from games.suggestions.suggesting import KNOCK
from tests.clubs.founding import found_club
from tests.people import Person, cards, notice, text
from tests.suggestions.helping import answer, ask, lines, panel_of, suggest

NINE = "9 of spades and 3 more to column 2."
INVITING = ["See a move? Drag or tap a card to suggest it."]


def test_the_first_suggestion_asks_and_keeps_its_move_back_until_the_player_agrees(ada, ben):
    assert (lines(ada, ada), lines(ben, ada)) == ([], INVITING)
    assert suggest(ben, ada, "9s-2").status_code == 200
    assert lines(ada, ada)[0].startswith("Ben would like to suggest a move.")
    assert lines(ben, ada) == ["Sent. Ada can now choose to see your move."]
    assert "9S-2" not in panel_of(ada, ada) + ada.get(ada.address).text
    assert not ada.game.assisted
    answer(ada, agree="")
    assert (lines(ada, ada), lines(ben, ada)) == ([f"Ben {NINE}"], [f"You suggested: {NINE}"])
    assert (ada.game.assisted, ada.game.version) == (True, 1)


def test_a_helper_learns_what_became_of_each_move_and_the_result_thanks_them(ada, ben, friend):
    cy = friend("Cy")
    ask(ada)
    suggest(ben, ada, "9S-2")
    suggest(cy, ada, "2D-C1")
    ada.play("9S-2")
    assert lines(ada, ada) == []
    assert lines(ben, ada) == ["Ada played your move."]
    assert lines(cy, ada) == ["Ada did not play your move."]
    suggest(ben, ada, "undo")
    ada.play("undo")
    assert lines(cy, ada) == INVITING
    ada.play("resign")
    assert "With thanks to Ben for the help." in text(ada.get(f"{ada.address}/result"))
    assert "Ada played 2 moves that you suggested." in text(ben.get(ada.address))
    assert "thank" not in text(cy.get(ada.address)).lower()
    ada.arrange(f"{ben.player.get_absolute_url()}/block")
    assert "With thanks" not in text(ada.get(ada.address))


def test_a_move_that_the_player_never_saw_is_no_help(ada, ben):
    suggest(ben, ada, "9S-2")
    ada.play("9S-2")
    assert lines(ben, ada) == ["Ada played on without seeing your move."]
    answer(ada, agree="")
    ada.play("resign")
    assert (ada.game.assisted, Helper.objects.get().taken) == (False, 0)


def test_three_moves_show_at_once_and_a_fourth_waits_its_turn(ada, friend):
    ask(ada)
    moves = {"B": "9S-2", "C": "2D-C1", "D": "9S-2", "E": "undo", "F": "2D-C2", "G": "9S-2"}
    helpers = {name: friend(name) for name in moves}
    for name, move in moves.items():
        assert suggest(helpers[name], ada, move).status_code == 200
    first = ["E Undo the last move.", "C 2 of diamonds to cell 1."]
    assert lines(ada, ada) == [*first, f"B, D +1 {NINE}"]
    answer(ada, **{"pass": "9S-2"})
    assert lines(ada, ada) == ["F 2 of diamonds to cell 2.", *first]
    assert lines(helpers["D"], ada) == ["Ada did not play your move."]


@pytest.mark.parametrize(
    ("move", "version", "status"),
    [
        ("9S-2", 0, 409),
        ("9S-2", "x", 400),
        *((move, 1, 422) for move in ("9S-F", "", "\0", "resign", "redo", "finish", "9S-2+AS-F")),
    ],
)
def test_a_suggestion_is_refused_as_a_move_would_be(ada, ben, move, version, status):
    reply = suggest(ben, ada, move, version=version)
    assert (reply.status_code, bool(notice(reply))) == (status, True)
    assert bool(cards(reply)) == (status != 400)
    assert not Helper.objects.exists()


def test_a_finished_game_takes_none_and_a_sealed_deal_has_none_of_it(ada, ben, daily):
    ada.play("resign")
    assert notice(suggest(ben, ada, "9S-2")) == "The game is over."
    ben.arrange_daily()
    ben.play("resign")
    ada.arrange_daily()
    pages = [person.get(ada.address) for person in (ada, ben)]
    assert all(cards(page) and 'id="suggestions"' not in page.text for page in pages)
    assert "Ask for help" not in pages[0].text
    assert suggest(ben, ada, "AD-F").status_code == 403


def test_a_clubs_member_may_suggest_until_they_leave(ada):
    club = found_club(ada, cy := Person("Cy"))
    ask(ada)
    assert suggest(cy, ada, "9S-2").status_code == 200
    cy.arrange(f"{club.get_absolute_url()}/leave")
    assert (lines(ada, ada), suggest(cy, ada, "9S-2").status_code) == ([], 403)


ENDINGS = {
    "a block": lambda ada, ben: ada.submit(f"{ben.player.get_absolute_url()}/block"),
    "the helper's block": lambda ada, ben: ben.submit(f"{ada.player.get_absolute_url()}/block"),
    "parting": lambda ada, ben: ada.submit(f"{ben.player.get_absolute_url()}/part"),
    "a ban": lambda ada, ben: set_banned(ben.player, banned=True),
    "the player's ban": lambda ada, ben: set_banned(ada.player, banned=True),
    "no audience": lambda ada, ben: ada.post("/me/audience", audience="nobody"),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_helper_who_loses_the_right_leaves_the_open_table_at_once(ada, ben, published, ending):
    suggest(ben, ada, "9S-2")
    answer(ada, let=ben.player.public_id)
    published.clear()
    ENDINGS[ending](ada, ben)
    assert topic_for(ada.game) in dict(published)
    assert (lines(ada, ada), panel_of(ben, ada)) == ([], None)
    assert suggest(ben, ada, "9S-2").status_code == 403
    assert not Helper.objects.get().plays


@pytest.mark.parametrize("how", ["in this game", "by preference"])
def test_muted_suggestions_reach_nobody_until_the_player_asks(ada, ben, published, how):
    if how == "in this game":
        answer(ada, mute="")
    else:
        ada.post("/me/preferences", only="mute_suggestions", mute_suggestions="on")
    published.clear()
    assert "Ada is playing without suggestions." in text(suggest(ben, ada, "9S-2"))
    assert (lines(ada, ada), published, ada.game.assisted) == ([], [], False)
    ask(ada)
    suggest(ben, ada, "9S-2")
    assert lines(ada, ada) == [f"Ben {NINE}"]


def test_a_suggestion_wakes_two_pages_and_a_heartbeat_shows_one_that_was_lost(ada, ben, published):
    game = ada.game
    feed = SuggestionFeed.open(ada.cookies, game.public_id)
    shown = feed.snapshot().version
    suggest(ben, ada, "9S-2")
    assert {topic: update.html for topic, update in published} == {
        feed.topic: "",
        SuggestionFeed.open(ben.cookies, game.public_id).topic: "",
        f"game.{game.public_id}": KNOCK,
    }
    assert shown != feed.version() == feed.snapshot().version


def test_suggestions_are_limited_for_each_helper(ada, ben, friend, clock, settings):
    settings.RATES = settings.RATES | {"suggestions": (2, 60)}
    assert [suggest(ben, ada, "9S-2").status_code for _ in range(3)] == [200, 200, 429]
    assert suggest(friend("Cy"), ada, "9S-2").status_code == 200


def test_one_friend_is_let_play_and_still_the_server_moves_no_card(ada, ben, friend):
    cy = friend("Cy")
    assert answer(ada, let=cy.player.public_id).status_code == 403
    for helper in (cy, ben):
        suggest(helper, ada, "9S-2")
        answer(ada, let=helper.player.public_id)
    assert lines(ada, ada) == [f"Ben, Cy {NINE}", "Ben is playing with you."]
    assert lines(ben, ada) == ["Ada lets you play. Your moves are made as they come."]
    assert lines(cy, ada) == [f"You suggested: {NINE}"]
    assert ("data-plays" in panel_of(ada, ada), ada.game.version) == (True, 1)
    answer(ada, stop="")
    assert "data-plays" not in panel_of(ada, ada)
    assert lines(ada, ada) == [f"Cy, Ben {NINE}"]


def test_with_scripts_off_a_move_is_typed_agreed_to_and_played(ada, ben):
    assert f'action="{ada.address}/suggest"' in ben.get(ada.address).text
    assert "/suggest" not in Person().get(ada.address).text
    assert "Sent. Ada can" in text(ben.submit(f"{ada.address}/suggest", version=1, move="9S-2"))
    page = ada.submit(f"{ada.address}/suggestions", agree="")
    assert 'form="commands" name="move" value="9S-2"' in page.text


def test_a_guests_help_goes_with_them_into_an_account_its_export_and_its_deletion(ada, ben, friend):
    cy = friend("Cy").register("Cy")
    ask(ada)
    for helper, move in ((ben, "9S-2"), (cy, "2D-F")):
        suggest(helper, ada, move)
        ada.play(move)
        suggest(helper, ada, "undo", version=ada.version)
    ben.sign_in("Cy")
    details = json.loads(ZipFile(io.BytesIO(cy.get("/account/export").content)).read("player.json"))
    assert details["helped"] == [{"player": "Ada", "moves_played": 2}]
    cy.player.delete()
    assert lines(ada, ada) == []


def test_a_guest_who_helped_their_own_account_is_not_thanked_by_it(ada, ben):
    ada.register("Ada")
    suggest(ben, ada, "9S-2")
    ben.sign_in("Ada")
    assert not Helper.objects.exists()
