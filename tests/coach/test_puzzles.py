import random
from functools import cache

import pytest

from games.coach import find_puzzle, judge
from games.rules import IllegalMove, Move, RulesError, Visible, read_visible
from tests.coach.tables import along, hidden, shuffled

puzzle_for = cache(find_puzzle)
KINDS = [("yukon", 2), ("russian", 3), ("alaska", 2)]
# Either King can move, and nothing depends on which.
EVEN = "columns: ?? KH / ?? KD / - / - / - / - / -\nhome: QC QD QH QS"


@pytest.mark.parametrize(("variant", "level"), KINDS)
def test_a_puzzles_answer_is_accepted_and_its_shorter_obvious_line_is_not(variant, level):
    puzzle = puzzle_for(variant, level, 1)
    table = Visible.of(puzzle.position)
    assert len(puzzle.obvious) < len(puzzle.best) >= (2, 3, 5)[level - 1]
    for line in (puzzle.best, puzzle.obvious):
        assert hidden(along(puzzle.position, line)[-1]) == hidden(puzzle.position) - 1
    right, wrong = judge(table, puzzle.best), judge(table, puzzle.obvious)
    assert (right.accepted, right.cost) == (True, 0)
    assert (wrong.accepted, wrong.finished, wrong.best) == (False, True, puzzle.best)
    assert wrong.cost > 0.06


def test_a_seed_always_gives_the_same_puzzle_and_another_seed_another():
    assert find_puzzle("yukon", 2, 1) == puzzle_for("yukon", 2, 1) != find_puzzle("yukon", 2, 0)


def test_shuffling_the_hidden_cards_changes_no_byte_of_a_judgement():
    puzzle = puzzle_for("yukon", 2, 1)
    other = shuffled(puzzle.position, random.Random(1))
    answers = {repr(judge(Visible.of(each), puzzle.obvious)) for each in (puzzle.position, other)}
    assert len(answers) == 1


@pytest.mark.parametrize("move", ["KH-F", "KD-F", "KD-3"])
def test_any_line_as_good_as_the_coachs_is_accepted(move):
    assert judge(read_visible(EVEN), [Move.parse(move)]).accepted


def test_moves_after_the_turn_over_are_ignored():
    assert judge(read_visible(EVEN), [Move.parse("KH-F"), Move.parse("AS-1")]).accepted


def test_a_good_start_is_not_accepted_until_it_turns_a_card():
    puzzle = puzzle_for("yukon", 2, 1)
    answer = judge(Visible.of(puzzle.position), puzzle.best[:1])
    assert (answer.accepted, answer.finished) == (False, False)


def test_an_illegal_move_or_an_unknown_level_is_refused():
    with pytest.raises(IllegalMove, match="not face up"):
        judge(read_visible(EVEN), [Move.parse("KS-F")])
    with pytest.raises(RulesError, match="from 1 to 3, not 4"):
        find_puzzle("yukon", 4, 1)
