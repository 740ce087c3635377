"""Puzzles: positions from simulated games in which one idea is clearly best, and not obvious."""

import random
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from games.coach.analyst import EFFORT, Analyst
from games.coach.appraiser import GLANCE, STUDY
from games.coach.chances import chance_of, stated
from games.coach.encoding import decode_line, encode_board
from games.coach.results import Puzzle
from games.coach.stretches import hidden
from games.rules import Position, RulesError, Visible, deal
from games.rules.automatic import is_safe
from games.rules.deals import MAX_DEAL
from games.rules.moves import HOME, Move
from games.rules.variants import find_variant

# How many moves the answer has at each level, not counting safe ones.
_LENGTHS = {1: range(2, 3), 2: range(3, 5), 3: range(5, 9)}
# How far behind, in chance, are the shortest ways to turn a card, and any other idea.
_OBVIOUS_GAP, _RIVAL_GAP = 0.08, 0.04
_QUICK_EFFORT, _QUICK_NODES = 30, 1000
_FEWEST_HIDDEN, _RIVALS = 4, 4
# A game is left once it is all but decided. These are log-odds.
_OPEN = -3.0, 3.5


class _Claim(NamedTuple):
    """Nodes of a search: that `best` leads each of `gaps` by so much would make a puzzle."""

    best: int
    obvious: int
    gaps: dict[int, float]

    def holds(self, value: Callable[[int], float]) -> bool:
        lead = value(self.best)
        return all(value(end) <= lead - gap for end, gap in self.gaps.items())


def find_puzzle(variant_key: str, level: int, seed: int | str) -> Puzzle:
    variant = find_variant(variant_key)
    if variant.has_stock:
        raise RulesError(f"The coach finds no puzzles in {variant.name}.")
    if level not in _LENGTHS:
        raise RulesError(f"A puzzle's level is from 1 to {len(_LENGTHS)}, not {level!r}.")
    chance = random.Random(f"{variant.key} {level} {seed}")
    scout, analyst = Analyst(variant, _QUICK_NODES), Analyst(variant)
    while True:
        start = deal(variant.key, 1 + int(chance.random() * (MAX_DEAL - 1)))
        for lines in _likely_puzzles(scout, start, level):
            position = _after(start, lines)
            if puzzle := _examine(analyst, position, level):
                return puzzle


def _likely_puzzles(scout: Analyst, start: Position, level: int) -> Iterator[list[list[int]]]:
    """Play a quick game. Gives its lines so far wherever the network alone sees a puzzle."""
    board, lines = encode_board(Visible.of(start)), list[list[int]]()
    while int(board["unseen"]).bit_count() >= _FEWEST_HIDDEN:
        ends = scout.ends(board, _QUICK_EFFORT)
        best = next(iter(ends), None)
        if best is None or not _OPEN[0] < ends[best] < _OPEN[1]:
            return
        if _claim(scout, ends, level):
            yield lines
        lines.append(scout.line_to(best))
        board = scout.turn(best, start)


def _after(position: Position, lines: list[list[int]]) -> Position:
    """With its safe cards home, so that the puzzle starts at the choice."""
    for line in lines:
        for move in decode_line(Visible.of(position), line):
            position = position.play(move)
    while safe := [card for card in position.uncovered() if is_safe(position, card)]:
        position = position.play(Move(safe[0], HOME))
    return position


def _claim(analyst: Analyst, ends: dict[int, float], level: int) -> _Claim | None:
    """The puzzle that the latest search holds, by the network's values."""
    best = next(iter(ends), None)
    if best is None or chance_of(ends[best]) - chance_of(min(ends.values())) < _OBVIOUS_GAP:
        return None
    answer = analyst.line_to(best)
    if len(answer) not in _LENGTHS[level]:
        return None
    lines = {end: analyst.line_to(end) for end in ends}
    shortest = min(map(len, lines.values()))
    obvious = [end for end in ends if len(lines[end]) == shortest]
    # A line that has most of the same moves is the same idea.
    rivals = [end for end in ends if 2 * len(set(answer) & set(lines[end])) <= len(answer)]
    gaps = dict.fromkeys(rivals[:_RIVALS], _RIVAL_GAP) | dict.fromkeys(obvious, _OBVIOUS_GAP)
    claim = _Claim(best, obvious[0], gaps)
    return claim if claim.holds(lambda end: chance_of(ends[end])) else None


def _examine(analyst: Analyst, position: Position, level: int) -> Puzzle | None:
    """The cheaper tests come first, since most positions fail one."""
    table = Visible.of(position)
    ends = analyst.ends(encode_board(table), EFFORT)
    claim = _claim(analyst, ends, level)
    if not (
        claim
        and claim.holds(partial(analyst.look, searches=GLANCE))
        and analyst.choose(ends)[0] == claim.best
        and claim.holds(partial(analyst.look, searches=STUDY))
    ):
        return None
    best, obvious = (analyst.moves_to(table, end) for end in (claim.best, claim.obvious))
    chance = stated(table.variant.key, analyst.look(claim.best, STUDY), hidden(table), False)
    return Puzzle(position, level, best, obvious, chance)
