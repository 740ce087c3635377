from tests.people import attribute


def test_a_casual_clock_starts_with_the_first_move_and_freezes_at_the_end(ada, clock):
    ada.arrange_deal("/yukon/1")
    ada.post(f"{ada.address}/open")
    clock.shift(50)
    ada.play("5C-7")
    clock.shift(7)
    ada.play("resign")
    clock.shift(100)
    assert ada.game.time_ms == 7000


def test_time_away_is_not_counted_and_a_move_restarts_the_clock(ada, clock):
    ada.arrange_deal("/yukon/1")
    ada.play("5C-7")
    clock.shift(5)
    paused = ada.post(f"{ada.address}/clock", version=1, running=0)
    assert (attribute(paused, "data-runs-for"), ada.game.version) == (["0"], 1)
    clock.shift(3600)
    ada.play("undo")
    clock.shift(2)
    assert ada.game.time_ms == 7000


def test_a_pause_that_arrives_after_the_next_move_is_ignored(ada, clock):
    ada.arrange_deal("/yukon/1")
    ada.play("5C-7 undo")
    ada.post(f"{ada.address}/clock", version=1, running=0)
    clock.shift(4)
    assert ada.game.time_ms == 4000


def test_a_clock_that_nobody_paused_stops_after_ten_minutes(ada, clock):
    ada.arrange_deal("/yukon/1")
    ada.play("5C-7")
    clock.shift(86_400)
    ada.play("undo")
    assert ada.game.time_ms == 600_000


def test_a_ranked_clock_runs_from_start_and_cannot_be_paused(ada, clock):
    ada.arrange_daily()
    clock.shift(30)
    ada.play(str(ada.game.step.position.legal_moves()[0]))
    ada.post(f"{ada.address}/clock", version=1, running=0)
    clock.shift(3600)
    assert ada.game.time_ms == 3_630_000


def test_time_away_is_not_counted_when_the_pause_was_lost(ada, clock):
    ada.arrange_deal("/yukon/1")
    ada.play("5C-7")
    clock.shift(300)
    ada.post(f"{ada.address}/clock", version=1, running=1, ms=5000)
    assert ada.game.time_ms == 5000
    clock.shift(300)
    ada.send("undo", ms=7000)
    assert ada.game.time_ms == 7000


def test_moves_that_arrive_together_keep_their_times_which_never_go_back_or_leap(ada, clock):
    ada.arrange_deal("/yukon/1")
    ada.play("5C-7")
    for move, ms in [("undo", 4000), ("redo", 9000), ("undo", 1), ("redo", 10**11)]:
        ada.send(move, ms=ms)
    times = ada.game.history.order_by("number").values_list("played_ms", flat=True)
    assert list(times) == [0, 4000, 9000, 9000, 609_000]
    refused = ada.send("undo", ms="-1")
    assert (refused.status_code, "milliseconds" in refused.text) == (400, True)


def test_a_ranked_clock_ignores_the_pages_word(ada, clock):
    ada.arrange_daily()
    clock.shift(30)
    ada.send(str(ada.game.step.position.legal_moves()[0]), ms=1)
    assert (ada.game.version, ada.game.time_ms) == (1, 30_000)
