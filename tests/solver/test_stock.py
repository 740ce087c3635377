"""The solver with a stock. `test_soundness.py` compares its verdicts on small positions."""

import math
import random
from dataclasses import replace

import pytest

from games.rules import deal, read_record
from games.rules.position import Column
from games.solver import Verdict, solve
from games.solver.stock.encoding import encode
from games.solver.stock.searches import Search, Weights
from tests.golden import GOLDEN
from tests.reference import position_of, reference
from tests.solver.plain_search import CASES, judged_positions, won_only_by_a_return
from tests.variants import WITH_STOCK

NO_HURRY = 600
every_variant = pytest.mark.parametrize("variant", WITH_STOCK)


@every_variant
def test_one_search_alone_agrees_with_a_plain_search(variant):
    for position, winnable in judged_positions(variant):
        search = Search(*encode(position), Weights(0, 0, 0, 0), 20_000).advance(math.inf, 20_000)
        assert (search.proves_win, search.proves_loss) == (winnable, not winnable), position


@every_variant
def test_positions_won_only_by_taking_a_card_back_are_winnable(variant):
    for position in won_only_by_a_return(variant):
        assert solve(position, NO_HURRY).verdict == Verdict.WINNABLE, position


@every_variant
def test_no_move_of_the_real_game_leads_from_a_lost_position_to_a_won_one(variant):
    """A pruning rule that lost a win would show at the position before the move that it skips."""
    chance, changes = random.Random(3), 0
    for number in range(1, CASES // 15 + 1):
        position = deal(variant, number)
        line = solve(position, 0.2).moves
        for move in line[: chance.randrange(len(line) * 3 // 4 + 1)]:
            position = position.play(move)
        verdict = Verdict.WINNABLE if line else Verdict.UNKNOWN
        for _ in range(12):
            position = position.play(chance.choice(position.legal_moves()))
            before, verdict = verdict, solve(position, 0.05).verdict
            assert (before, verdict) != (Verdict.UNWINNABLE, Verdict.WINNABLE), position
            changes += verdict == Verdict.WINNABLE
    assert changes


@every_variant
def test_whole_deals_get_their_golden_verdicts(variant):
    for verdict, numbers in GOLDEN["verdicts"][variant].items():
        for number in numbers:
            assert solve(deal(variant, number), NO_HURRY).verdict == verdict, number


def test_every_verdict_of_the_reference_deals_is_reached():
    for row in reference("klondike.jsonl"):
        assert position_of(row) == deal(row["variant"], int(row["deal"]))
        if row["known"]:
            assert solve(position_of(row), NO_HURRY).verdict == row["known"], row


def test_face_up_cards_that_form_no_run_get_no_verdict():
    position = deal("klondike", 1)
    down, up = position.columns[1]
    heap = replace(
        position, columns=(position.columns[0], Column((), down + up), *position.columns[2:])
    )
    assert solve(heap).verdict == Verdict.UNKNOWN


def test_a_layout_with_thousands_of_ways_to_make_room_is_decided():
    position = read_record(
        "variant: klondike\ncolumns: <AC> <AD> <AH> <AS> 2H / <2C> <3D> <3H> <2S> 2D / "
        "<4C> <5D> <5H> <4S> QC / <6C> <7D> <7H> <6S> QS / <8C> <9D> <9H> <8S> KH / "
        "<TC> <JD> <JH> <TS> KD / -\n"
        "stock: 3C 3S 4D 4H 5C 5S 6D 6H 7C 7S 8D 8H 9C 9S TD TH JC JS QD QH KC KS"
    ).start
    assert solve(position, NO_HURRY).verdict == Verdict.WINNABLE
