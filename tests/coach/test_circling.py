import gc
import random
import weakref

import pytest

from games.coach import advise
from games.coach.analyst import Analyst
from games.coach.appraiser import Option
from games.coach.circling import without_circles
from games.coach.stretches import stand_in
from games.rules import Move, Visible, deal, read_record
from tests.coach.tables import hidden

# The Nine can slide between the Tens for ever, and the Jack turns a card.
SLIDES = read_record(
    "columns: <KH> JH / KS QS / QH TS 9H / KD TC / KC JD QD JS / QC JC TD TH / -\nhome: 9C 9D 8H 9S"
).replay()


def follow(position, next_move):
    """Take one move at a time until there is none. Fails at a position that comes again."""
    met = set()
    while move := next_move(position):
        assert Visible.of(position) not in met
        met.add(Visible.of(position))
        position = position.play(move)
    return position


@pytest.mark.parametrize("seed", range(20))
def test_advice_that_wanders_at_random_is_still_led_to_a_turn_over(seed):
    def wandering(table):
        chance, position, moves = random.Random(f"{seed} {table}"), stand_in(table), []
        for _ in range(chance.randint(1, 4)):
            slides = [m for m in position.legal_moves() if str(m.card) == "9H"]
            moves.append(chance.choice([move for move in slides if move.to != "F"]))
            position = position.play(moves[-1])
        return Option(chance.choice((0.2, 0.5)), (*moves, Move.parse("JH-2")))

    def next_move(position):
        return hidden(position) and without_circles(Visible.of(position), wandering).moves[0]

    assert not hidden(follow(SLIDES, next_move))


@pytest.mark.parametrize("variant", ["yukon", "klondike3"])
def test_advice_taken_one_move_at_a_time_leads_on(variant):
    start = deal(variant, 5)

    def next_move(position):
        return hidden(position) > 15 and next(iter(advise(Visible.of(position)).moves), None)

    assert hidden(follow(start, next_move)) < hidden(start)


def test_an_answer_frees_its_searchs_memory_without_waiting_for_the_collector():
    analyst = Analyst(SLIDES.variant)
    gone = weakref.ref(analyst)
    gc.disable()
    try:
        without_circles(Visible.of(SLIDES), analyst.best)
        del analyst
        assert gone() is None
    finally:
        gc.enable()
