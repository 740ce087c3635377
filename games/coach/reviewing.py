"""Splitting a finished game into luck and play."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, zip_longest

from games.coach.advising import appraiser_for
from games.coach.appraiser import GLANCE, STUDY, Appraiser, Option
from games.coach.judging import Weighing, is_a_mistake, weigh
from games.coach.luck import lucks
from games.coach.results import Decision, Line, Mistake, Review
from games.coach.stretches import hidden, play_stretch, shows_new_cards
from games.rules import Move, RulesError, Visible

_MISTAKES = 3
# A stretch that keeps nine tenths of the chance scores about a half.
_STRICTNESS = 6


def review(tables: Sequence[Visible], moves: Sequence[Move], proved: bool) -> Review:
    _check(tables, moves)
    analyst, won = appraiser_for(tables[0].variant), tables[-1].home == 52
    luck = lucks(analyst, tables, moves, proved)
    firsts = [0, *luck]
    if firsts[-1] < len(moves) and not won and analyst.best(tables[-1]).moves:
        # The last moves left a way on, so stopping is a decision of its own.
        firsts.append(len(moves))
    weighings, decisions, kept = [], [], 1.0
    for first, end in zip_longest(firsts, firsts[1:]):
        table, played = tables[first], tuple(moves[first:end])
        if end is None:
            weighing = _weigh_last(analyst, table, played, won)
        else:
            best = analyst.best(table).moves
            weighing = weigh(analyst, table, best, played, GLANCE)
            if is_a_mistake(*weighing.chances(proved, kept)):
                weighing = weigh(analyst, table, best, played, STUDY)
        chance, cost = weighing.chances(proved, kept)
        kept *= weighing.kept
        lines = weighing.played.moves, weighing.best.moves
        turned = round(luck.get(end or 0, 0.0), 4)
        weighings.append(weighing)
        decisions.append(Decision(first, *lines, chance, cost, turned, is_a_mistake(chance, cost)))
    worst = sorted((each for each in decisions if each.mistake), key=lambda each: -each.cost)
    mistakes = tuple(_mistake(analyst, tables, decision) for decision in worst[:_MISTAKES])
    return Review(tuple(decisions), mistakes, _accuracy(weighings), won)


def _check(tables: Sequence[Visible], moves: Sequence[Move]) -> None:
    if len(tables) != len(moves) + 1:
        raise RulesError(f"{len(moves)} moves need {len(moves) + 1} tables, not {len(tables)}.")
    for number, (move, (before, after)) in enumerate(zip(moves, pairwise(tables), strict=True), 1):
        if shows_new_cards(before, move):
            after = replace(after, waste=before.waste, stock=before.stock)
        end = play_stretch(before, [move])[1]
        columns = zip(end.columns, after.columns, strict=True)
        if replace(end, columns=after.columns) != after or not all(
            ours == theirs or (not ours.up and ours.down - 1 == theirs.down)
            for ours, theirs in columns
        ):
            raise RulesError(f"Move {number}, {move}, does not lead to the next table.")


def _weigh_last(analyst: Appraiser, table: Visible, played: Line, won: bool) -> Weighing:
    """The last stretch is worth the result, so stopping costs whatever chance was left."""
    theirs = Option(float(won), played)
    if won:
        return Weighing(table, theirs, theirs)
    best = analyst.best(table).moves
    return Weighing(table, Option(analyst.value(table, best, STUDY), best), theirs)


def _accuracy(weighings: Sequence[Weighing]) -> float | None:
    """The share of its chance that each decision kept, weighted by how open the game was."""
    score = stakes = 0.0
    for weighing in weighings:
        stake = math.sqrt(weighing.best.value * (1 - weighing.played.value))
        score += stake * weighing.kept**_STRICTNESS
        stakes += stake
    return round(score / stakes, 3) if stakes > 1e-3 else None


def _mistake(analyst: Appraiser, tables: Sequence[Visible], decision: Decision) -> Mistake:
    at, played, best = decision.first, decision.played, decision.best
    if hidden(tables[at]):
        shared = 0
        while shared < min(len(played), len(best) - 1) and played[shared] == best[shared]:
            shared += 1
        best = best[shared:]
    else:
        # With nothing hidden, one move lost the game, or else stopping did.
        later = tables[at + 1 :]
        shared = bisect_left(later, True, key=lambda table: not analyst.best(table).moves)
        best = analyst.best(tables[at + shared]).moves
        played = played[: shared + 1]
    at, played = at + shared, played[shared:]
    return Mistake(at, played, best, decision.chance, decision.cost)
