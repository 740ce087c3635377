"""The chance of a line's end, found by playing on from every card that could turn up."""

import heapq
from itertools import count
from typing import Any

import numpy as np

from games.coach.chances import chance_of
from games.coach.kernel.board import BACKS, Board
from games.coach.kernel.chance import REPLY, find_replies
from games.coach.kernel.network import Weights
from games.coach.kernel.search import NONE, search
from games.coach.memory import new_tree
from games.rules.variants import Variant

REPLY_EFFORT, _NODES = 30, 2000


class Foresight:
    """It remembers its searches, since lines that differ only in their order soon meet."""

    def __init__(self, variant: Variant, weights: Weights) -> None:
        self._tree = new_tree(variant, weights, _NODES)
        self._known: dict[tuple[int, bytes], Any] = {}

    def chance(self, board: Board, searches: int) -> float:
        """For a board with a pending card. Each card that it could be takes one search.

        Any `searches` left over go further, first where the future is likely and in doubt.
        """
        total, order = 0.0, count()
        # Urgency, a tie-break, how likely the board is, and its chance as now counted in `total`.
        queue = [(0.0, next(order), 1.0, 0.0, board)]
        while queue and searches > 0:
            _, _, share, counted, board = heapq.heappop(queue)
            replies = self.replies(board)
            boards, chances = replies["board"], replies["chance"].tolist()
            searches -= len(chances)
            total += share * (sum(chances) / len(chances) - counted)
            share /= len(chances)
            for i in np.flatnonzero(boards["tops"] & BACKS).tolist():
                doubt = share * chances[i] * (1 - chances[i])
                heapq.heappush(queue, (-doubt, next(order), share, chances[i], boards[i]))
        return min(max(total, 0.0), 1.0)

    def glance(self, board: Board) -> float:
        """For a board with no pending card, by the search that a reply gets."""
        self._tree.nodes[0]["board"] = board
        best = search(self._tree, REPLY_EFFORT)
        return 0.0 if best == NONE else chance_of(self._tree.nodes["odds"][best])

    def replies(self, board: Board) -> Any:
        """A `REPLY` for each card that the pending one could be, in the kernel's order."""
        key = int(board["key"]), board["downs"].tobytes()
        if key not in self._known:
            self._known[key] = np.empty(int(board["unseen"]).bit_count(), REPLY)
            find_replies(self._tree, board, REPLY_EFFORT, self._known[key])
        return self._known[key]
