"""A game in which the coach finds a mistake. The coach picks it, so retraining breaks no test."""

from functools import cache, reduce

from games import coach
from games.engines.jobs import review_by_coach
from games.help.coach_review import Turn
from games.help.models import CoachReview
from games.puzzles.choosing import puzzle_from
from games.rules import Position, deal
from games.rules.moves import format_moves
from games.solver import Verdict, solve


@cache
def blundering_game():
    """A Yukon deal's number, and the weakest simulated player's moves on it."""
    # With today's networks, the first will do.
    for number in range(20, 70):
        moves = coach.play_out(deal("yukon", number), 1, 0)[:25]
        mistakes = review_by_coach(deal("yukon", number), moves, False).mistakes
        if mistakes and mistakes[0].played and mistakes[0].at:
            # Or else its review would not open at that mistake.
            there = reduce(Position.play, moves[: mistakes[0].at], deal("yukon", number))
            if solve(there, 0.2).verdict is Verdict.WINNABLE:
                return number, format_moves(moves)
    raise AssertionError("the weakest player made no mistake")


def play_it(person, prefix=lambda moves: ""):
    number, moves = blundering_game()
    person.arrange_deal(f"/yukon/{number}")
    person.play(f"{prefix(moves)} {moves} resign")
    return person.post(f"{person.address}/review", part="coach")


def puzzle_of_a_mistake(game):
    """With no search: any game on deal 743 will do."""
    turns = [Turn(0, 0.5, 0.5, 0, True)]
    review = CoachReview.objects.create(game=game, proved=False, turns=turns)
    figures = {"frame": 0, "moves_before": 0, "chance": 0.5, "cost": 0.5}
    return puzzle_from(review.mistakes.create(position=game.start, best="9S-2", **figures))
