"""Where a review opens, and where "Try again" starts."""

import pytest

from games import coach
from games.help.coach_review import Turn
from games.help.models import CoachReview, Mistake, Review
from games.rules import read_record
from games.solver import Verdict, solve
from games.supply.models import ProvedDeal
from tests.golden import DEAL, LINE
from tests.people import attribute, notice, text

LOST_MIDWAY = (
    "7H-4 AS-F AH-F AD-F 8H-5 9S-2 3S-1 7C-4 5D-3 2S-F 3S-F 4S-F 4C-3 4D-2 TD-4 QS-3 5S-F 7C-5 "
    "2C-7 KH-1 7C-7 TD-4 5C-4 7C-1 4C-5 TD-1 KD-2 3D-5 7S-5 6D-5"
)
MOVES = LINE.split()


def with_mistakes(game, *frames):
    """The costliest first."""
    turns = [Turn(0, 0.5, 0.5, 0, True)]
    review = CoachReview.objects.create(game=game, proved=False, turns=turns, edition=coach.EDITION)
    for place, frame in enumerate(frames):
        step, move = game.history.get(number=frame), game.history.get(number=frame + 1).entry
        figures = {"moves_before": frame, "chance": 0.5, "cost": 0.4 - place / 10}
        review.mistakes.create(
            frame=frame, position=step.position, played=move, best=move, **figures
        )
    return list(review.mistakes.all())


def after(count):
    return read_record(f"deal: 743\nmoves: {' '.join(MOVES[:count])}").replay()


def caption(page):
    return page.text.partition('id="proof">')[2].partition("<")[0]


def test_every_mistake_of_a_lost_game_is_tried_again_where_it_can_be_won(ada, solver):
    ProvedDeal.objects.create(variant="yukon", number="6745654", grade="easy")
    ada.arrange_deal("/yukon/6745654")
    ada.play(f"{LOST_MIDWAY} resign")
    lost = ada.game
    page = ada.post(f"{ada.address}/review", part="coach")
    assert "already lost" not in text(page), "its player has not asked the solver"
    assert solve(lost.step.position, 30).verdict is Verdict.UNWINNABLE
    for frame in attribute(page, "data-opens-at"):
        position = lost.history.get(number=frame).as_step("yukon", 0).position
        assert solve(position, 30).verdict is Verdict.WINNABLE
    assert Mistake.objects.exists()
    for mistake in Mistake.objects.all():
        page = ada.submit(f"/game/{lost.public_id}/retry", mistake=mistake.pk)
        assert solve(ada.game.start_position, 30).verdict is Verdict.WINNABLE
        assert ("can still be won" in notice(page), caption(page)) == (True, " · winnable")


@pytest.mark.parametrize(
    ("winnable", "lost", "opens_at", "start", "words"),
    [
        (8, None, ["6"], 6, "The game can still be won from here."),
        (6, 7, ["6"], 6, "The game can still be won from here."),
        (5, 6, ["2"], 5, "The game was lost by then, so this goes back to before move 6,"),
        (3, 8, ["2"], 3, "The game may have been lost by then, so this goes back to before move 4"),
        (1, 2, [], 1, "The game was lost by then, so this goes back to before move 2,"),
        (None, 0, ["6"], 6, "The game cannot be won from here"),
        (None, 2, [], 6, "The game cannot be won from here"),
        (None, None, ["2"], 6, "It is not known whether the game can be won from here."),
    ],
)
def test_what_the_solver_knows_decides_both(ada, ben, winnable, lost, opens_at, start, words):
    ProvedDeal.objects.create(variant="yukon", number="743", grade="easy")
    ada.arrange_deal(DEAL)
    ada.play(f"{' '.join(MOVES[:8])} resign")
    worst, _ = with_mistakes(ada.game, 6, 2)
    win = "" if winnable is None else " ".join(MOVES[winnable:])
    Review.objects.create(game=ada.game, last_winnable=winnable, first_lost=lost, win=win)
    assert attribute(ada.get(ada.address), "data-opens-at") == opens_at
    assert ("already lost" in text(ben.get(ada.address))) == bool(lost and lost <= 6)
    page = ada.submit(f"{ada.address}/retry", mistake=worst.pk)
    assert (ada.game.start_position, ada.game.assisted) == (after(start), True)
    assert words in notice(page)
    assert caption(page) == (" · winnable" if win else " · plain shuffle")
    assert not win or ada.game.hint_lines.get().moves.split() == MOVES[start:]


def test_a_won_games_mistake_can_be_won_as_the_game_was(ada):
    ada.arrange_deal(DEAL)
    ada.play(LINE)
    [mistake] = with_mistakes(ada.game, 6)
    assert "can still be won" in notice(ada.submit(f"{ada.address}/retry", mistake=mistake.pk))
    assert ada.game.start_position == after(6)


def test_nothing_that_the_solver_knows_of_a_sealed_deal_shows(daily, ada):
    ada.arrange_daily()
    ada.play(f"{' '.join(MOVES[:8])} resign")
    worst, _ = with_mistakes(ada.game, 6, 2)
    Review.objects.create(game=ada.game, last_winnable=1, first_lost=2, win=" ".join(MOVES[1:]))
    assert attribute(ada.get(ada.address), "data-opens-at") == ["2"]
    page = ada.submit(f"{ada.address}/retry", mistake=worst.pk)
    assert ("may already be lost" in notice(page), caption(page)) == (True, "")
    assert (ada.game.start_position, ada.game.hint_lines.exists()) == (after(6), False)
