"""Simulated players of five strengths. Like the coach, they choose from what is face up."""

import random
from typing import NamedTuple

from games.coach.analyst import Analyst
from games.coach.encoding import encode_board
from games.coach.endgame import winning_moves
from games.coach.kernel.board import Board
from games.coach.kernel.search import NONE, search
from games.coach.results import Line
from games.coach.stretches import hidden
from games.rules import Move, Position, RulesError, Visible
from games.rules.variants import Variant

_NODES = 4000


class Style(NamedTuple):
    effort: int
    sight: int
    """The longest line that it can see, not counting safe moves. With none in sight, it stops."""
    haste: float
    """What it would give, in log-odds, to turn a card a move sooner."""
    whim: float
    """How far its judgement of a line is off, in log-odds."""
    looks_ahead: bool = False


STYLES = {
    1: Style(effort=25, sight=3, haste=2.0, whim=2.0),
    2: Style(effort=25, sight=4, haste=0.8, whim=1.0),
    3: Style(effort=25, sight=6, haste=0.3, whim=0.5),
    4: Style(effort=40, sight=9, haste=0.08, whim=0.2),
    5: Style(effort=200, sight=99, haste=0.0, whim=0.03, looks_ahead=True),
}


class Player:
    def __init__(self, variant: Variant, level: int, seed: int | str) -> None:
        if level not in STYLES:
            raise RulesError(f"A player's level is from 1 to {len(STYLES)}, not {level!r}.")
        self._style, self._analyst = STYLES[level], Analyst(variant, _NODES)
        self._chance = random.Random(seed)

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
        return search(tree, self._style.effort) != NONE

    def _choose(self, board: Board) -> int | None:
        style, analyst = self._style, self._analyst
        depths = analyst.tree.nodes["depth"]
        appeal = {
            end: odds - style.haste * int(depths[end]) + style.whim * self._whim()
            for end, odds in analyst.ends(board, style.effort).items()
        }
        if appeal and style.looks_ahead:
            return analyst.choose(appeal, heats=1)[0]
        for end in sorted(appeal, key=lambda end: -appeal[end]):
            # The search's way to a node is often longer than the line that it trims down to.
            if depths[end] <= style.sight or len(analyst.line_to(end)) <= style.sight:
                return end
        return None

    def _whim(self) -> float:
        """Roughly normal. Only `random()` is promised to be the same in every Python."""
        return 2 * (self._chance.random() + self._chance.random() + self._chance.random()) - 3


def play_out(position: Position, level: int, seed: int | str) -> Line:
    player, moves = Player(position.variant, level, seed), list[Move]()
    while hidden(table := Visible.of(position)):
        stretch = player.stretch(table)
        if not stretch:
            return tuple(moves)
        for move in stretch:
            position = position.play(move)
        moves += stretch
    return (*moves, *winning_moves(position))
