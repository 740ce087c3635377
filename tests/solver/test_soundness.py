"""No pruning may lose a win: each search is checked by itself, as well as through `solve`."""

import math
import random

import pytest

from games.rules import Move, deal, read_record
from games.rules.variants import VARIANTS
from games.solver import Verdict, solve
from games.solver.encoding import encode
from games.solver.kernel.counting import PAIRS
from games.solver.kernel.search import COUNTED, EXACT
from games.solver.searches import Search, Weights
from tests.golden import GOLDEN
from tests.reference import position_of, reference
from tests.solver.plain_search import (
    CASES,
    judged_positions,
    won_only_by_a_return,
)
from tests.variants import FAMILY

NO_HURRY = 600
BY_COLOUR = [key for key in FAMILY if not VARIANTS[key].same_suit]


def search(position, mode, loose=0, capacity=20_000):
    weights = Weights(*[4] * len(Weights._fields))
    return Search(encode(position), mode, weights, capacity=capacity, loose=loose).advance(math.inf)


def loose_pairs(chance):
    share = chance.random()
    return sum(3 << 2 * pair for pair in range(PAIRS) if chance.random() < share)


@pytest.mark.parametrize("variant", VARIANTS)
def test_verdicts_on_small_positions_agree_with_a_plain_search(variant):
    judged = judged_positions(variant)
    assert {winnable for _, winnable in judged} == {True, False}
    for position, winnable in judged:
        expected = Verdict.WINNABLE if winnable else Verdict.UNWINNABLE
        assert solve(position, NO_HURRY).verdict == expected, position


@pytest.mark.parametrize("variant", FAMILY)
def test_the_exact_search_alone_agrees_with_a_plain_search(variant):
    for position, winnable in judged_positions(variant):
        exact = search(position, EXACT)
        assert (exact.proves_win, exact.proves_loss) == (winnable, not winnable), position


@pytest.mark.parametrize("variant", BY_COLOUR)
def test_positions_won_only_by_taking_a_card_back_are_winnable(variant):
    for position in won_only_by_a_return(variant):
        assert solve(position, NO_HURRY).verdict == Verdict.WINNABLE, position
        assert search(position, EXACT).proves_win, position


@pytest.mark.parametrize(
    ("columns", "home", "hasty"),
    [
        ("<KD> 9C QC / <KC> JH QH TD / <QD> <JD> <JC> <KH> TC TH", "8C 9D 9H KS", "TH-F"),
        ("KS JS KD 9D / <QD> <KH> <QS> TD JD QH TS / -", "KC 8D JH 9S", "9D-F"),
        ("<KS> TH JH TS / <KH> <QH> 9H JS QS / -", "KC KD 8H 9S", "TS-F"),
    ],
)
def test_an_alaska_card_that_is_still_needed_is_not_rushed_home(columns, home, hasty):
    position = read_record(f"columns: {columns} / - / - / - / -\nhome: {home}", "alaska").start
    assert search(position, EXACT).proves_win
    assert search(position.play(Move.parse(hasty)), EXACT).proves_loss


@pytest.mark.parametrize("variant", BY_COLOUR)
def test_the_counting_game_never_refutes_a_small_win_whichever_pairs_are_loose(variant):
    chance = random.Random(1)
    wins = [position for position, winnable in judged_positions(variant) if winnable]
    for position in wins + won_only_by_a_return(variant):
        for loose in (0, *(loose_pairs(chance) for _ in range(8))):
            assert not search(position, COUNTED, loose).proves_loss, (position, loose)


@pytest.mark.parametrize("variant", BY_COLOUR)
def test_the_counting_game_and_the_exact_search_never_clash_in_the_middle_of_a_game(variant):
    chance = random.Random(2)
    for number in range(1, CASES + 1):
        position = deal(variant, number)
        for _ in range(chance.randrange(60)):
            if moves := position.legal_moves():
                position = position.play(chance.choice(moves))
        if search(position, EXACT, capacity=3000).proves_win:
            for loose in (0, loose_pairs(chance), loose_pairs(chance)):
                assert not search(position, COUNTED, loose, 3000).proves_loss, (position, loose)


@pytest.mark.parametrize("variant", FAMILY)
def test_whole_deals_get_their_golden_verdicts(variant):
    for verdict, numbers in GOLDEN["verdicts"][variant].items():
        for number in numbers:
            assert solve(deal(variant, number), NO_HURRY).verdict == verdict, number


@pytest.mark.parametrize("name", ["endgames.jsonl", "traps.jsonl"])
def test_constructed_reference_positions_get_their_known_verdicts(name):
    for row in reference(name):
        assert solve(position_of(row), NO_HURRY).verdict == row["verdict"], row


def test_no_verdict_contradicts_the_reference_deals():
    for row in reference("solver-set.jsonl"):
        if row["known"]:
            verdict = solve(position_of(row), 0.25).verdict
            assert verdict in (row["known"], Verdict.UNKNOWN), row["kpat_deal"]


def test_no_position_of_a_game_that_another_solver_won_is_called_lost():
    for row in reference("wins.jsonl"):
        position = deal(row["variant"], int(row["deal"]))
        for word in row["moves"].split():
            assert solve(position, 0.05).verdict != Verdict.UNWINNABLE, position
            position = position.play(Move.parse(word))
