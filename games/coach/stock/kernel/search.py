"""The search from one turn-over to the next: best first, steered by the network.

It reads only how many cards lie under each root, and never which.
"""

from typing import Any, NamedTuple

import numpy as np

from games.coach.kernel.network import READING, Weights, add_up, chance_of, log_odds, middle_layer
from games.coach.stock.kernel import entry
from games.coach.stock.kernel.features import describe
from games.solver.kernel.bits import count, first, scramble
from games.solver.kernel.compiling import inner
from games.solver.stock.kernel.moves import (
    CARD_SHIFT,
    HOMEWARD,
    MAX_MOVES,
    card_of,
    list_moves,
    moved,
    turned,
)
from games.solver.stock.kernel.state import TABLE, State, safe_cards

NONE = -1
_WON = 100.0
# In log-odds: what a move must be worth at the end of a line, and in the choice of what to try.
MOVE, _DISTANCE = 0.004, 0.02

NODE = np.dtype(
    [
        ("reading", READING),
        *((name, np.int64) for name in (*State._fields, "pending", "parent", "move", "length")),
        ("odds", np.float64),
        ("padding", np.int64, 6),
    ]
)
"""A position. `pending` counts the face-down cards of the column whose card is about to turn."""
DESK = np.dtype(
    [
        ("blank", READING),
        ("table", TABLE),
        ("depths", np.int64, 52),
        ("moves", np.int64, MAX_MOVES),
        *((name, np.int64) for name in ("size", "stamp")),
    ]
)


class Tree(NamedTuple):
    weights: Weights
    desk: Any
    nodes: Any
    met: Any
    """A hash table of the search's stamp and a node."""
    urgency: Any
    """Of each node that has yet to be tried."""


@entry
def search(tree: Tree, state: State, effort: int) -> int:
    """The best node that turns a card or wins, after `effort` tries or as many as it takes."""
    desk, nodes = tree.desk, tree.nodes
    desk.size, desk.stamp = 0, desk.stamp + 1
    best = _add(tree, state, 0, 0, 0, NONE)
    while best == NONE or (effort > 0 and nodes[best].odds < _WON):
        index, effort = 0, effort - 1
        for i in range(desk.size):
            index = i if tree.urgency[i] > tree.urgency[index] else index
        if tree.urgency[index] == -np.inf:
            break
        tree.urgency[index], state = -np.inf, state_of(nodes[index])
        for i in range(list_moves(desk.table, state, desk.moves)):
            if desk.size == len(nodes):
                return best
            move = desk.moves[i]
            pending = desk.depths[card_of(move)] if state.roots >> card_of(move) & 1 else 0
            best = _add(tree, moved(desk.table, state, move), pending, index, move, best)
    return best


@inner
def _add(tree: Tree, state: State, pending: int, parent: int, move: int, best: int) -> int:
    """Store a position, once its safe cards are home, unless it has been met. Returns the best."""
    desk, nodes = tree.desk, tree.nodes
    safe = 0 if pending else safe_cards(desk.table, state)
    while safe:
        card = first(safe)
        pending = desk.depths[card] if state.roots >> card & 1 else 0
        state = moved(desk.table, state, card << CARD_SHIFT | HOMEWARD)
        safe = 0 if pending else safe_cards(desk.table, state)
    key = scramble(state.roots) * 4099 + scramble(state.home) + state.talon + (state.drawn << 52)
    slot = scramble(key) & len(tree.met) - 1
    while tree.met[slot] >> 20 == desk.stamp:
        if state_of(nodes[tree.met[slot] & 0xFFFFF]) == state:
            return best
        slot = slot + 1 & len(tree.met) - 1
    index, node = desk.size, nodes[desk.size]
    tree.met[slot], desk.size = desk.stamp << 20 | index, index + 1
    put(node, state, pending)
    node.parent, node.move = parent, move
    node.length = nodes[parent].length + 1 + count(move << 12) if index else 0
    if state.hidden:
        node.odds = appraise(tree, node, nodes[parent].reading if index else desk.blank)
    else:
        # With every card face up, an empty talon is a win, and drawing one so is any.
        left = count(state.talon) if desk.table.draw > 1 else 0
        node.odds = -left if left else _WON
    is_end = pending > 0 or node.odds == _WON
    tree.urgency[index] = -np.inf if is_end else node.odds - _DISTANCE * node.length
    return index if is_end and (best == NONE or _worth(node) > _worth(nodes[best])) else best


@inner
def _worth(node: Any) -> float:
    return float(node.odds - MOVE * node.length)


@entry
def appraise(tree: Tree, node: Any, like: Any) -> float:
    describe(tree.desk.table, tree.desk.depths, state_of(node), node.pending, node.reading.rows)
    return value_of_rows(tree.weights, node.reading, like)


@inner
def value_of_rows(weights: Weights, reading: Any, like: Any) -> float:
    return log_odds(weights, middle_layer(weights, reading, add_up(weights, reading, like)))


@inner
def state_of(node: Any) -> State:
    return State(node.hidden, node.roots, node.home, node.talon, node.drawn)


@inner
def put(node: Any, state: State, pending: int) -> None:
    node.hidden, node.roots, node.home, node.talon, node.drawn = state
    node.pending = pending


@inner
def turn_up(desk: Any, state: State, pending: int, card: int) -> State:
    desk.depths[card] = pending - 1
    return turned(state, card, pending == 1)


@inner
def chance_at(tree: Tree, index: int) -> float:
    return 0.0 if index == NONE else chance_of(tree.nodes[index].odds)


@entry
def foresee(tree: Tree, state: State, pending: int, effort: int) -> float:
    """The chance of a line's end, by a search from every card that could turn up."""
    total, cards = 0.0, state.hidden
    while cards:
        after = turn_up(tree.desk, state, pending, first(cards))
        total += chance_at(tree, search(tree, after, effort))
        cards &= cards - 1
    return float(total / count(state.hidden))
