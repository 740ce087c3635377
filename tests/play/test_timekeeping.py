from games.play.finishing import game_finished
from games.play.timekeeping import attend_to_due_games


def test_a_game_that_cannot_be_finished_holds_up_no_other_and_is_tried_again(
    ada, ben, daily, clock, caplog
):
    def fail(game, **_):
        assert game != ada.game

    for person in (ada, ben):
        person.submit("/daily/yukon/start")
    clock.shift(24 * 3600)
    game_finished.connect(fail)
    attend_to_due_games()
    game_finished.disconnect(fail)
    assert (ada.game.status, ben.game.status) == ("playing", "expired")
    assert "Could not attend to game" in caplog.text
    clock.shift(10)
    attend_to_due_games()
    assert ada.game.status == "expired"
