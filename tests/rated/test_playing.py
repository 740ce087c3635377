from django.utils import timezone

from games.play.models import Game
from games.play.timekeeping import attend_to_due_games
from games.players.bans import set_banned
from games.rated.scoring import score_due_games
from tests.golden import LINE, NUMBER
from tests.people import attribute, cards, notice, text

DAY = 24 * 3600


def test_a_guest_starts_a_rated_game_from_the_new_panel_and_gets_the_same_one_again(ada):
    assert 'action="/rated"' in ada.open("/yukon/1").text
    assert "Play a rated game" in text(ada.get("/rated"))
    assert not Game.objects.exists()
    table = ada.submit("/rated")
    first = ada.address
    assert (len(cards(table)), ada.game.deal.number in table.text) == (31, False)
    ada.play("AD-F")
    ada.open("/yukon/1")
    ada.play("resign")
    assert 'action="/rated"' in ada.get(f"{ada.address}/result").text
    assert "Continue your rated game" in text(ada.get("/rated"))
    ada.submit("/rated")
    assert (ada.address, ada.version) == (first, 1)


def test_it_has_no_help_restart_or_onlooker_until_it_is_over(ada, ben):
    ada.arrange_game("/rated")
    ada.arrange_friends(ben)
    for way in ("hint", "coach", "chance", "outlook", "review", "restart"):
        assert ada.post(f"{ada.address}/{way}").status_code == 403
    assert ada.get(f"{ada.address}/record").status_code == 403
    assert not cards(ben.get(ada.address))
    ada.play("resign")
    assert cards(ben.get(ada.address))
    assert ada.game.deal.number in ada.get(f"{ada.address}/record").text
    ada.arrange_game(f"{ada.address}/restart")
    assert ada.game.mode_key == "casual"


def test_undo_goes_back_to_the_last_card_turned_and_no_further(ada):
    ada.post("/me/preferences", only="safe_moves")
    ada.arrange_game("/rated")
    for move in LINE.split():
        before = ada.game.step.position.face_down
        reply = ada.play(move)
        if ada.game.step.position.face_down < before:
            break
    turned = ada.game.position
    assert attribute(reply, "data-can") == [""]
    ada.play(f"{ada.game.step.position.legal_moves()[0]} undo redo undo")
    refused = ada.send("undo")
    assert (refused.status_code, ada.game.position) == (422, turned)
    assert "only to the last card turned" in notice(refused)


def test_a_game_that_is_left_or_dragged_out_is_rated_after_a_week(ada, clock, solver):
    ada.arrange_game("/rated")
    clock.shift(7 * DAY - 1)
    ada.play("AD-F")
    clock.shift(1)
    assert ada.send("9S-2").status_code == 422
    attend_to_due_games()
    score_due_games()
    assert ada.game.deal.sealed_until <= timezone.now()
    assert ada.game.rated.change < 0
    assert "Left unfinished for a week" in text(ada.get("/rated"))


def test_the_result_waits_for_its_rating_and_then_gives_the_change_and_its_reason(ada, solver):
    ada.post("/me/preferences", only="safe_moves")
    ada.arrange_game("/rated")
    ada.play(LINE)
    assert "will be rated when it is back" in text(ada.get(f"{ada.address}/result"))
    assert ada.get(f"{ada.address}/rating").status_code == 204
    assert not attribute(ada.get("/games"), "data-rating")
    score_due_games()
    rated = ada.game.rated
    said = f"Rating {rated.points} (+{rated.points - 1200}). Won, and played well."
    assert said in text(ada.get(f"{ada.address}/rating"))
    assert said in text(ada.get(ada.address))
    assert attribute(ada.get("/games"), "data-rating") == [str(rated.points)]


def test_undoing_reloading_asking_again_and_stalling_leave_the_rating_as_it_would_be(
    ada, ben, clock, solver
):
    for person in (ada, ben):
        person.post("/me/preferences", only="safe_moves")
        person.submit("/rated")
    for move in LINE.split()[:20]:
        ada.play(move)
        ben.play(move)
        if ben.send("undo").status_code == 200:
            ben.open(ben.address)
            ben.play("redo")
        clock.shift(DAY / 4)
        ben.submit("/rated")
    for person in (ada, ben):
        person.play("resign")
    score_due_games()
    assert ben.version > ada.version
    assert ben.game.rated.score == ada.game.rated.score


def test_a_loss_can_raise_the_rating_and_says_why(ada, rate):
    assert "Lost, but played well." in text(rate(ada, 0.5).get(ada.address))
    assert "Lost, and made less of the cards than expected." in text(
        rate(ada, 0.1).get(ada.address)
    )


def test_a_result_does_not_say_that_its_best_point_or_its_time_counts(ada):
    ada.arrange_game("/rated")
    ada.play("AD-F resign")
    assert "What counts" not in text(ada.get(f"{ada.address}/result"))


def test_a_banned_player_is_told_in_mid_game_and_cannot_start_another(ada):
    ada.arrange_game("/rated")
    assert ada.game.mode.warning is None
    set_banned(ada.player, banned=True)
    assert "playing on your own" in ada.game.mode.warning
    ada.play("resign")
    assert 'action="/rated"' not in ada.get(f"{ada.address}/result").text
    assert ada.submit("/rated").status_code == 403


def test_the_solvers_page_refuses_its_table_until_an_hour_after_the_last_move(ada, ben, clock):
    ada.arrange_game("/rated")
    clock.shift(DAY)
    ada.play("AD-F")
    for seconds, refused in ((3599, True), (2, False)):
        clock.shift(seconds)
        assert ("or a rated game" in text(ben.get("/solve", game=NUMBER))) == refused
