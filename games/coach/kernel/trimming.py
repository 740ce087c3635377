"""Cutting a line down to the moves that must come before its turn-over."""

from typing import Any

from games.coach.kernel.board import is_legal, play
from games.coach.kernel.compiling import entry


@entry
def trim(desk: Any, nodes: Any, index: int) -> int:
    """Leave out of a node's line each move that is idle, or that can wait until after its last.

    A move that waits is made knowing one more card, or not at all. The node's board changes to
    match. The moves that stay are put in `desk.line`, last first, and their number is returned.
    """
    rules, trial, kept = desk.rules, desk.trial, desk.line
    node = nodes[index]
    kept[0], length, index = node.move, 1, node.parent
    while index:
        move, index = nodes[index].move, nodes[index].parent
        trial[0] = nodes[index].board
        left = length
        while left and is_legal(rules, trial[0], kept[left - 1]):
            left -= 1
            play(rules, trial[0], kept[left])
        if not left:
            trial[1] = trial[0]
            if trial[1].key != node.board.key and is_legal(rules, trial[1], move):
                play(rules, trial[1], move)
            if trial[1].key == node.board.key:
                node.board = trial[0]
                continue
        kept[length] = move
        length += 1
    return length


@entry
def line_to(desk: Any, nodes: Any, index: int) -> int:
    """What `trim` gave when the search made this node."""
    node = nodes[index]
    node.board = nodes[node.parent].board
    play(desk.rules, node.board, node.move)
    return trim(desk, nodes, index)
