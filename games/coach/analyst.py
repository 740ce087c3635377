"""Finding the stretches from a table, and putting a value on each, with no stock."""

import numpy as np

from games.coach.appraiser import GLANCE, LOOK, Appraiser, Option, Outcomes
from games.coach.chances import log_odds
from games.coach.encoding import decode_line, encode_board
from games.coach.foresight import Foresight
from games.coach.kernel.board import BACK, BACKS, Board, turn_up
from games.coach.kernel.search import NONE, search
from games.coach.kernel.trimming import line_to
from games.coach.memory import new_tree
from games.coach.results import Line
from games.coach.stretches import play_stretch
from games.coach.weights import weights_for
from games.rules import Move, Position, Visible
from games.rules.variants import Variant
from games.solver.encoding import NUMBERS

EFFORT, _NODES = 400, 30_000
# Each heat takes at most so many lines, none further than this behind the best in log-odds.
_HEATS = ((5, 0.35, GLANCE), (2, 0.07, LOOK))
# In log-odds: a win so likely that another heat would not pay, and what a move must be worth.
_SURE, _MOVE = 4.5, 0.002


class Analyst(Appraiser):
    def __init__(self, variant: Variant, nodes: int = _NODES) -> None:
        weights = weights_for(variant)
        self.tree = new_tree(variant, weights, nodes)
        self._foresight = Foresight(variant, weights)

    def best_by_search(self, table: Visible) -> Option:
        if not (ends := self.ends(encode_board(table), EFFORT)):
            return Option(0.0, ())
        end, value = self.choose(ends)
        return Option(value, self.moves_to(table, end))

    def chance_of_end(self, end: Visible, searches: int) -> float:
        return self._foresight.chance(encode_board(end), searches)

    def glances(self, table: Visible) -> list[float]:
        return [self._foresight.glance(encode_board(table))]

    def outcomes(self, before: Visible, move: Move, after: Visible) -> Outcomes:
        replies = self._foresight.replies(encode_board(play_stretch(before, [move])[1]))
        cards = sorted(before.unseen, key=NUMBERS.__getitem__)
        values = dict(zip(cards, replies["chance"].tolist(), strict=True))
        (turned,) = values.keys() - after.unseen
        return Outcomes([values[turned]], list(values.values()))

    def ends(self, board: Board, effort: int) -> dict[int, float]:
        """Search. Gives the nodes that turn a card, best first, with the network's log-odds."""
        self.tree.nodes[0]["board"] = board
        if search(self.tree, effort) == NONE:
            return {}
        nodes = self.tree.nodes[: self.tree.desk["size"]]
        ends = np.flatnonzero(nodes["board"]["tops"] & BACKS)
        found = zip(ends.tolist(), nodes["odds"][ends].tolist(), strict=True)
        return dict(sorted(found, key=lambda end: -end[1]))

    def choose(self, ends: dict[int, float], heats: int = len(_HEATS)) -> tuple[int, float]:
        """The best of the latest search's `ends` once it has looked beyond them, and its value."""
        odds, values = ends, dict[int, float]()
        for places, margin, searches in _HEATS[:heats]:
            lead = max(odds.values())
            field = [end for end in odds if odds[end] >= lead - margin]
            field = sorted(field, key=lambda end: -odds[end])[: 2 if lead > _SURE else places]
            if values and (len(field) == 1 or lead > _SURE):
                break
            values = {end: self.look(end, searches) for end in field}
            depths = self.tree.nodes["depth"]
            odds = {end: log_odds(values[end]) - _MOVE * int(depths[end]) for end in field}
        winner = max(odds, key=lambda end: odds[end])
        return winner, values[winner]

    def look(self, end: int, searches: int) -> float:
        return self._foresight.chance(self.tree.nodes["board"][end], searches)

    def turn(self, end: int, dealt: Position) -> Board:
        """The board once the card that `end` uncovers has turned, in a game begun from `dealt`."""
        board = self.tree.nodes["board"][end].copy()
        column = (int(board["tops"]) & BACKS).bit_length() - 1 - BACK
        card = dealt.columns[column].down[board["downs"][column] - 1]
        turn_up(self.tree.desk["rules"], board, NUMBERS[card])
        return board

    def line_to(self, end: int) -> list[int]:
        """In the kernel's moves, which leave out the safe ones."""
        length = line_to(self.tree.desk, self.tree.nodes, end)
        line: list[int] = self.tree.desk["line"][:length][::-1].tolist()
        return line

    def moves_to(self, table: Visible, end: int) -> Line:
        return decode_line(table, self.line_to(end))
