"""Turning a card: one that a simulated game has dealt, or each that it could be."""

from typing import Any

import numpy as np

from games.coach.kernel.board import BACK, BOARD, Board, pending, turn_up
from games.coach.kernel.compiling import entry, inner
from games.coach.kernel.network import chance_of
from games.coach.kernel.search import NONE, chance_at, search
from games.coach.kernel.tree import Tree, appraise
from games.solver.kernel.bits import count, first
from games.solver.kernel.state import Numbers

REPLY = np.dtype([("board", BOARD), ("chance", np.float64)])


@inner
def next_card(board: Board, hidden: Numbers) -> int:
    """The pending card. `hidden` has a row of face-down cards for each column, deepest first."""
    column = first(pending(board)) - BACK
    return int(hidden[column, board.downs[column] - 1])


@entry
def luck_of(tree: Tree, board: Board, card: int) -> float:
    """How much better `card` looks as the pending card than the mean of all that it could be.

    Luck averages 0 whatever the network's faults, so a result less its luck has the same mean
    as the result, and far less noise.
    """
    if count(board.unseen) == 1:
        return 0.0
    luck, like, cards = 0.0, tree.desk.blank, board.unseen
    while cards:
        other = first(cards)
        cards &= cards - 1
        node = tree.nodes[count(cards) & 1]
        node.board = board
        turn_up(tree.desk.rules, node.board, other)
        appraise(tree.weights, tree.desk, node, like)
        like = node.reading
        luck += chance_of(node.odds) * ((other == card) - 1 / count(board.unseen))
    return luck


@entry
def find_replies(tree: Tree, board: Board, effort: int, replies: Any) -> None:
    """For each card that the pending one could be, where the best line then ends and its chance."""
    cards, root = board.unseen, tree.nodes[0]
    for i in range(count(cards)):
        root.board = board
        turn_up(tree.desk.rules, root.board, first(cards))
        cards &= cards - 1
        best = search(tree, effort)
        replies[i].board = tree.nodes[0 if best == NONE else best].board
        replies[i].chance = chance_at(tree, best)
