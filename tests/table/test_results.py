"""One game has one result, wherever it is shown."""

import re

from games.play.starting import mark_assisted
from tests.golden import DEAL, LINE
from tests.people import Person, attribute, text


def test_the_dialog_board_list_and_shared_text_show_the_same_result(daily, clock, ada):
    ada.arrange_daily(name="Ada")
    clock.shift(18)
    ada.play("9S-2 AD-F")
    clock.shift(19)
    ada.play("TD-6 resign")
    dialog = text(ada.get(f"{ada.address}/result"))
    assert "You got 1% of the way Given up Progress 1% Moves 3 Time 0:37" in dialog
    assert "counts: 1% at move 2, after 0:18." in dialog
    assert "1% · 2 moves · 0:18" in dialog, "the new Share has the text without spoilers"
    assert "Ada you 1% 2 0:18" in text(ada.get("/daily"))
    assert "Given up 1% 0:37" in text(ada.get("/games"))


def test_a_casual_game_keeps_its_score_and_its_own_moves(ada):
    assert "0 −52 score" in text(ada.open(DEAL))
    ada.play("AD-F 9S-2 AS-F TD-6 resign")
    dialog = text(ada.get(f"{ada.address}/result"))
    assert "You got 4% of the way Given up Score 2 /52 −42 Moves 4" in dialog


def test_the_hours_for_which_an_attempt_lay_abandoned_are_not_shown(daily, clock, ada):
    ada.arrange_daily()
    clock.shift(2 * 86_400)
    assert "Out of time Progress 0% Moves 0 Rank" in text(ada.get(f"{ada.address}/result"))
    assert "13:00:00" not in text(ada.get("/games"))


def test_results_that_look_equal_share_a_rank(daily, clock):
    for name, seconds in (("Ada", 7.9), ("Ben", 7.1), ("Cy", 8)):
        (person := Person()).arrange_daily(name=name)
        clock.shift(seconds)
        person.play("AD-F")
    assert "1 Ben playing 1% 1 0:07 1 Ada playing 1% 1 0:07 3 Cy" in text(Person().get("/daily"))


def test_share_comes_afresh_with_the_result(ada):
    assert "Watch me" in text(ada.open(DEAL))
    ada.play("resign")
    share = text(ada.get(f"{ada.address}/result"))
    assert ("Watch me" in share, "Watch the replay" in share, "Beat my game" in share) == (
        False,
        True,
        True,
    )


def test_a_deal_played_again_after_help_sets_no_record(ada, solver):
    for get_help in (lambda: mark_assisted(ada.game), lambda: ada.post(f"{ada.address}/review")):
        ada.open(link := f"/yukon/{1 + bool(ada.address)}")
        ada.play("resign")
        assert not ada.game.assisted
        get_help()
        assert '<span id="assisted">' in ada.open(link).text, "it says so before the first move"
        assert "data-assisted" in ada.play("resign").text
        assert ada.game.assisted


def test_only_its_own_players_asking_makes_the_next_game_assisted(ada, ben, solver):
    ada.arrange_deal(DEAL)
    ada.play("AD-F resign")
    lost = ada.address
    assert "could still be won" in text(ben.post(f"{lost}/review"))
    page = ada.get(lost)
    assert ("could still be won" in text(page), "counts as assisted" in text(page)) == (False, True)
    assert "submit, load" not in attribute(page, "hx-trigger")
    assert ada.get(f"{lost}/win").status_code == 404
    assert '<span id="assisted" hidden>' in ada.open(DEAL).text
    ada.play("AD-F")
    assert not ada.game.assisted
    assert '<span id="assisted" hx-swap-oob' in ada.post(f"{ada.address}/coach").text


def test_the_button_that_opens_a_review_without_scripts_makes_nothing_assisted(ada, solver):
    ada.arrange_deal(DEAL)
    ada.play("AD-F resign")
    form = re.search(r'id="review".*?</form>', ada.get(ada.address).text, re.S)[0]
    fields = dict(re.findall(r'name="(?!csrf)(\w+)" value="(\w+)"', form))
    assert "counts as assisted" in text(ada.submit(f"{ada.address}/review", **fields))
    assert not ada.game.hindsight


def test_a_deal_is_not_called_unproved_once_its_player_has_seen_it_won(ada):
    assert "Deal 743 · plain shuffle" in text(ada.open(DEAL))
    ada.play(LINE)
    assert "Deal 743 · winnable" in text(ada.open(DEAL))


def test_a_friend_whom_nobody_may_watch_is_not_in_a_deals_table(ada, ben):
    ada.arrange_friends(ben)
    ada.arrange_deal(DEAL)
    ada.play("AD-F resign")
    assert ada.address in attribute(ben.get(DEAL), "href")
    ada.post("/me/audience", audience="nobody")
    assert "Friends on this deal" not in text(ben.get(DEAL))
