import pytest

from games.engines import jobs
from games.engines.pool import OFF
from games.help import advice
from games.help.models import HintLine
from games.play.models import Game
from games.play.records import record_of
from games.solver import Solution, Verdict, solve
from tests.coach.following import Tally
from tests.golden import BLUNDER, DEAL, HOPELESS, LINE, WINS
from tests.people import attribute, notice, text


def ask(person, question):
    return person.post(f"{person.address}/{question}")


@pytest.mark.parametrize(
    ("question", "variant", "number", "safe_moves"),
    [
        ("coach", "yukon", 1703567, {}),
        ("coach", "klondike", 9995622, {"safe_moves": "on"}),
        ("hint", "alaska", WINS["alaska"][0], {"safe_moves": "on"}),
        ("hint", "klondike3", 3, {}),
    ],
)
def test_a_game_of_hints_keeps_each_plan_and_says_only_what_then_happens(
    solver, ada, monkeypatch, question, variant, number, safe_moves
):
    hints, tally = [], Tally()
    monkeypatch.setattr(advice, "in_words", lambda claims: hints.append(claims) or "")
    ada.post("/me/preferences", **safe_moves)
    ada.arrange_deal(f"/{variant}/{number}")
    while move := attribute(ask(ada, question), "data-move"):
        ada.play(*move)
    game = ada.game
    tally.add_game(game.start_position, hints, record_of(game).entries)
    assert (tally.false, game.assisted, tally.answers > 20) == ([], True, True)
    assert question == "coach" or (game.status, len(solver)) == ("won", 1)


def test_a_plan_outlasts_an_undo_a_peek_and_a_change_to_safe_moves(ada, solver):
    ada.arrange_deal("/yukon/1703567")
    while "and 2 more" not in (first := text(answer := ask(ada, "coach"))):
        ada.play(*attribute(answer, "data-move"))
    ask(ada, "hint")
    solver.clear()
    ada.play(*attribute(answer, "data-move"))
    assert "and one more" in text(ask(ada, "coach"))
    ada.play("undo")
    assert text(ask(ada, "coach")).split(".")[:3] == first.split(".")[:3]
    ada.post("/me/preferences", safe_moves="on")
    for _ in range(2):
        ada.play(*attribute(ask(ada, "coach"), "data-move"))
    assert solver == []


def test_a_fair_hint_does_not_call_the_deal_winnable_or_answer_for_the_solver(ada, solver):
    ada.arrange_deal(f"/russian/{HOPELESS}")
    assert attribute(answer := ask(ada, "coach"), "data-move")
    assert "plain shuffle" in text(answer)
    assert "even from the start" in text(ask(ada, "outlook"))


def test_a_line_that_an_earlier_release_stored_is_still_followed(ada, solver):
    ada.arrange_deal(DEAL)
    ada.play(LINE.split()[0])
    HintLine.objects.create(game=ada.game, moves=LINE)
    assert (attribute(ask(ada, "hint"), "data-move"), solver) == ([LINE.split()[1]], [])


def test_a_hint_after_an_undo_or_a_move_of_ones_own_is_still_true(ada, solver):
    ada.arrange_deal("/yukon/743")
    first = attribute(ask(ada, "hint"), "data-move")
    ada.play(f"{first[0]} undo")
    assert attribute(ask(ada, "hint"), "data-move") == first
    ada.play("9S-2 AS-F 2D-7 KD-1")
    ada.play(*attribute(ask(ada, "hint"), "data-move"))
    assert solve(ada.game.step.position, 30).verdict is Verdict.WINNABLE


def test_a_hint_that_found_nothing_is_not_help_and_stores_nothing(ada, solver):
    ada.arrange_deal(f"/russian/{HOPELESS}")
    assert "No hint" in text(ask(ada, "hint"))
    assert not Game.objects.exists()


def test_can_i_still_win_says_yes_and_marks_the_game(ada, solver):
    ada.arrange_deal("/yukon/743")
    assert "Yes" in text(ask(ada, "outlook"))
    assert ada.game.assisted


def test_a_lost_game_offers_the_way_back_to_the_last_winnable_position(ada, solver):
    number, moves = BLUNDER
    ada.arrange_deal(f"/yukon/{number}")
    ada.play(f"{moves} AC-F undo redo")
    answer = ask(ada, "outlook")
    assert "No, not from here. It was last winnable 2 moves ago." in text(answer)
    assert attribute(answer, "data-go-back") == ["2"]
    ada.play("undo undo")
    assert "Yes" in text(ask(ada, "outlook"))


def test_out_of_time_is_unknown_and_is_not_help(ada, solver, monkeypatch):
    monkeypatch.setattr(jobs, "solve", lambda *_: Solution(Verdict.UNKNOWN))
    ada.arrange_deal("/yukon/1")
    ada.play("5C-7")
    assert "could not tell" in text(ask(ada, "outlook"))
    assert not ada.game.assisted


@pytest.mark.parametrize("question", ["hint", "outlook"])
def test_help_is_refused_on_a_sealed_deal_and_in_someone_elses_game(ada, ben, solver, question):
    ada.arrange_daily()
    assert "may still play" in notice(ask(ada, question))
    ada.play("resign")
    ada.arrange_game(f"{ada.address}/restart")
    assert ask(ada, question).status_code == 403
    ada.arrange_deal("/yukon/1")
    ada.play("5C-7")
    assert ben.post(f"{ada.address}/{question}").status_code == 403
    assert (solver, ada.game.assisted) == ([], False)


def test_with_no_solver_help_says_so_and_play_goes_on(ada):
    ada.arrange_deal("/yukon/1")
    assert OFF in text(ask(ada, "hint"))
    ada.play("5C-7")


def test_no_way_forward_is_shown_without_the_solver_and_never_blocks_play(ada):
    page = ada.open_layout("variant: russian\nKH JH QH / KS / - / - / - / - / -\nhome: KC KD TH QS")
    assert "data-stuck" not in page.text
    assert "no way forward" in attribute(ada.play("KS-F"), "data-say")[0]
    assert "data-stuck" in ada.play("KH-2").text
    assert not ada.game.assisted


def test_a_stale_tab_that_asks_after_the_end_gets_the_finished_board(ada):
    ada.arrange_deal("/yukon/743")
    ada.play("AD-F resign")
    assert attribute(ada.post(f"{ada.address}/hint", shown=1), "data-state") == ["resigned"]
