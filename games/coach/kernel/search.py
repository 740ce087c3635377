"""The search from one turn-over to the next. Nothing in between is left to chance.

It is best first, steered by the network. Its danger is to try every mix of the moves that have
nothing to do with each other. So a *detour*, a move that did not need the one before it and
uncovers nothing new to the search, waits at the back of the queue and is appraised only then.
"""

from games.coach.kernel.board import BACK, GROUND, Board, is_legal, pending, play, safe_cards
from games.coach.kernel.compiling import entry, inner
from games.coach.kernel.moves import MAX_MOVES, list_moves
from games.coach.kernel.network import chance_of
from games.coach.kernel.prospects import NEVER
from games.coach.kernel.tree import MAX_LINE, Node, Tree, appraise, is_new, pop, push
from games.coach.kernel.trimming import trim
from games.solver.kernel.bits import DECK, count

NONE = -1
_WON = 100.0
_UNAPPRAISED = -1
# In log-odds: what each costs in the queue, and how far behind the best a node is given up.
_MOVE, _DISTANCE, _DETOUR, _MARGIN = 0.04, 0.4, 0.8, 1.0


@entry
def search(tree: Tree, effort: int) -> int:
    """The best node that turns a card or wins, from the board in node 0; or `NONE`.

    Once it has one, it stops when it has appraised `effort` nodes. Until then it goes on while
    the tree has room.
    """
    desk, root = tree.desk, tree.nodes[0]
    desk.size, root.depth, root.detours = 1, 0, 0
    if root.board.home == DECK:
        root.odds = _WON
        return 0
    appraise(tree.weights, desk, root, desk.blank)
    if root.board.unseen and root.distance == NEVER:
        return NONE
    for every_slide in range(2 - desk.rules.same_suit):
        desk.stamp += 1
        desk.size, desk.queued, desk.appraised, desk.best = 1, 0, 0, NONE
        desk.uncovered = root.board.tops
        is_new(tree, root.board.key)
        push(tree, 0, 0.0)
        while desk.queued and desk.size + MAX_MOVES < len(tree.nodes):
            if desk.best != NONE and desk.appraised >= effort:
                break
            _open(tree, pop(tree), every_slide != 0)
        if desk.best != NONE or desk.queued:
            break
    return int(desk.best)


@inner
def chance_at(tree: Tree, index: int) -> float:
    return 0.0 if index == NONE else chance_of(tree.nodes[index].odds)


@inner
def _open(tree: Tree, index: int, every_slide: bool) -> None:
    desk, nodes = tree.desk, tree.nodes
    parent = nodes[index]
    if parent.distance == _UNAPPRAISED:
        _weigh(tree, index)
        return
    if desk.best != NONE and parent.odds < nodes[desk.best].odds - _MARGIN:
        return
    forced = safe_cards(desk.rules, parent.board)
    for i in range(list_moves(desk.rules, parent.board, every_slide, desk.moves)):
        node, move = nodes[desk.size], desk.moves[i]
        old = index != 0 and not forced and is_legal(desk.rules, nodes[parent.parent].board, move)
        if old and BACK <= parent.board.under[move >> 6] < GROUND:
            continue  # Trimmed, it would be the line that turns this card a move earlier.
        node.board = parent.board
        node.parent, node.move, node.depth = index, move, parent.depth + 1
        play(desk.rules, node.board, move)
        if index and pending(node.board):
            trim(desk, nodes, desk.size)
        if node.depth < MAX_LINE and is_new(tree, node.board.key):
            desk.size += 1
            _take(tree, desk.size - 1, old)


@inner
def _take(tree: Tree, index: int, old: bool) -> None:
    desk, node = tree.desk, tree.nodes[index]
    parent = tree.nodes[node.parent]
    if node.board.home == DECK:
        node.odds, desk.best = _WON, index  # By the margin, this ends the search.
    elif not node.board.unseen:
        node.odds, node.distance = _order(node.board), 0
        push(tree, index, node.odds)
    elif node.board.tops & ~desk.uncovered or pending(node.board):
        desk.uncovered |= node.board.tops
        node.detours = 0
        _weigh(tree, index)
    else:
        node.odds, node.distance, node.detours = parent.odds, parent.distance, parent.detours + old
        push(tree, index, _priority(node))
        node.distance = _UNAPPRAISED


@inner
def _weigh(tree: Tree, index: int) -> None:
    desk, node = tree.desk, tree.nodes[index]
    appraise(tree.weights, desk, node, tree.nodes[node.parent].reading)
    desk.appraised += 1
    if pending(node.board):
        if desk.best == NONE or node.odds > tree.nodes[desk.best].odds:
            desk.best = index
    elif node.distance != NEVER:
        push(tree, index, _priority(node))


@inner
def _priority(node: Node) -> float:
    cost = _MOVE * node.depth + _DISTANCE * node.distance + _DETOUR * node.detours
    return float(node.odds - cost)


@inner
def _order(board: Board) -> float:
    """What steers the search when nothing is hidden, and the chance is either 0 or 1."""
    return float(count(board.home) - 2 * count(board.loose) - 2 * count(board.inverted))
