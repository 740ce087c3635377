"""Simulated players of five strengths. Like the coach, they choose from what is face up."""

from games.coach.analyst import Analyst
from games.coach.encoding import encode_board
from games.coach.endgame import winning_moves
from games.coach.kernel.board import Board
from games.coach.kernel.search import NONE, search
from games.coach.results import Line
from games.coach.stock.players import StockPlayer
from games.coach.stretches import hidden
from games.coach.styles import Mind
from games.rules import Move, Position, Visible
from games.rules.variants import Variant

_NODES = 4000


class Player(Mind):
    def __init__(self, variant: Variant, level: int, seed: int | str) -> None:
        super().__init__(level, seed)
        self._analyst = Analyst(variant, _NODES)

    def stretch(self, table: Visible) -> Line:
        """Its moves up to the next turn-over, or none if it gives up."""
        end = self._choose(encode_board(table))
        return () if end is None else self._analyst.moves_to(table, end)

    def wins(self, position: Position) -> bool:
        """Play a game without writing down its moves, which is several times quicker."""
        tree, board = self._analyst.tree, encode_board(Visible.of(position))
        while board["unseen"]:
            end = self._choose(board)
            if end is None:
                return False
            board = self._analyst.turn(end, position)
        tree.nodes[0]["board"] = board
        return search(tree, self.style.effort) != NONE

    def _choose(self, board: Board) -> int | None:
        style, analyst = self.style, self._analyst
        depths = analyst.tree.nodes["depth"]
        appeal = {
            end: self.appeal(odds, depths[end])
            for end, odds in analyst.ends(board, style.effort).items()
        }
        if appeal and style.looks_ahead:
            return analyst.choose(appeal, heats=1)[0]
        for end in sorted(appeal, key=lambda end: -appeal[end]):
            # The search's way to a node is often longer than the line that it trims down to.
            if depths[end] <= style.sight or len(analyst.line_to(end)) <= style.sight:
                return end
        return None


def play_out(position: Position, level: int, seed: int | str) -> Line:
    kind = StockPlayer if position.variant.has_stock else Player
    player, moves = kind(position.variant, level, seed), list[Move]()
    while hidden(table := Visible.of(position)):
        stretch = player.stretch(table)
        if not stretch:
            return tuple(moves)
        for move in stretch:
            position = position.play(move)
        moves += stretch
    return (*moves, *winning_moves(position))
