import math
from dataclasses import replace
from itertools import accumulate, pairwise

import pytest

from games.rules import Position, deal, read_record
from games.rules.automatic import is_safe
from games.rules.moves import HOME
from games.rules.variants import VARIANTS, Variant
from games.solver import Solution, Verdict, schedule, searches, solve
from games.solver.coverage import is_covered
from games.solver.encoding import encode
from games.solver.kernel.search import EXACT, FULL
from games.solver.stuck import is_stuck

NO_HURRY = 600
WINNABLE = {
    "yukon": (1, 2, 4, 6),
    "russian": (16, 33, 35),
    "cells": (1, 2, 3),
    "alaska": (14, 18, 61),
    "klondike": (1, 2, 3),
    "klondike3": (1, 2, 3),
}
HARD_LOST_YUKON_DEAL = 100314


def layout(text):
    return read_record(text).start


def wins(variant):
    """For some deals, the moves of the solver's line and the positions along it."""
    for number in WINNABLE[variant]:
        start = deal(variant, number)
        moves = solve(start, NO_HURRY).moves
        yield moves, list(accumulate(moves, Position.play, initial=start))


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_winning_line_wins_and_never_repeats_a_position(variant):
    for _, positions in wins(variant):
        assert positions[-1].won
        assert len(set(positions)) == len(positions)


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_line_never_moves_the_same_block_twice_in_a_row_between_columns(variant):
    for moves, _ in wins(variant):
        for move, following in pairwise(moves):
            assert move.card != following.card or not following.to.isdigit()


@pytest.mark.parametrize("variant", ["yukon", "russian", "cells"])
def test_a_line_sends_safe_cards_home_at_once(variant):
    for moves, positions in wins(variant):
        for move, position in zip(moves, positions, strict=False):
            if any(is_safe(position, card) for card in position.uncovered()):
                assert move.to == HOME


def test_a_needless_detour_is_taken_out_of_a_line():
    start = layout("columns: KH JH QH / - / - / - / - / - / -\nhome: KC KD TH KS")
    assert len(solve(start, NO_HURRY).moves) == 6


def test_the_same_position_always_gets_the_same_line():
    assert solve(deal("yukon", 3), NO_HURRY).moves == solve(deal("yukon", 3), NO_HURRY).moves


def test_a_won_game_is_winnable_in_no_moves():
    won = layout("columns: - / - / - / - / - / - / -\nhome: KC KD KH KS")
    solution = solve(won)
    assert solution == Solution(Verdict.WINNABLE, (), solution.seconds)


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_layout_may_have_all_but_one_card_face_down(variant):
    cards = [rank + suit for rank in "KQJT98765432A" for suit in "CDHS"]
    column = " ".join(f"<{card}>" for card in cards[:-1])
    start = layout(f"variant: {variant}\ncolumns: {column} {cards[-1]}" + " / -" * 6)
    assert len(solve(start, NO_HURRY).moves) == 52


def test_running_out_of_time_is_unknown_and_never_unwinnable():
    solution = solve(deal("yukon", HARD_LOST_YUKON_DEAL), 0)
    assert (solution.verdict, solution.moves) == (Verdict.UNKNOWN, ())


def test_a_search_that_fills_its_memory_proves_nothing():
    weights = searches.Weights(*[4] * len(searches.Weights._fields))
    table = encode(deal("yukon", HARD_LOST_YUKON_DEAL))
    full = searches.Search(table, EXACT, weights, capacity=100).advance(math.inf)
    assert (full.status, full.size, full.proves_loss) == (FULL, 100, False)


def test_loosening_refutes_a_deal_too_large_for_the_long_search(monkeypatch):
    monkeypatch.setattr(schedule, "LONG_CAPACITY", 5000)
    assert solve(deal("yukon", HARD_LOST_YUKON_DEAL), NO_HURRY).verdict == Verdict.UNWINNABLE


class AnyOtherSuit(Variant):
    def lands_on(self, card, base):
        return card.suit != base.suit and base.rank == card.rank + 1


@pytest.mark.parametrize(
    "variant", [AnyOtherSuit("other", "Other"), replace(VARIANTS["yukon"], either_way=True)]
)
def test_a_variant_that_the_proofs_do_not_cover_gets_no_verdict(variant):
    lost = layout("variant: russian\ncolumns: <KH> <JH> QH" + " / -" * 6 + "\nhome: KC KD TH KS")
    assert is_stuck(lost)
    position = replace(lost, variant=variant)
    assert solve(position, NO_HURRY).verdict == Verdict.UNKNOWN
    assert not is_stuck(position)


def test_a_changed_building_rule_is_no_longer_covered(monkeypatch):
    monkeypatch.setattr(Variant, "lands_on", AnyOtherSuit.lands_on)
    assert not is_covered(Variant("changed", "Changed"))
