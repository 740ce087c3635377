"""How the simulated players choose when there is a stock."""

from games.coach.results import Line
from games.coach.stock.analyst import StockAnalyst, moves_of
from games.coach.stretches import stand_in
from games.coach.styles import Mind
from games.rules import Position, Visible
from games.rules.automatic import is_safe
from games.rules.moves import DRAW, HOME
from games.rules.variants import Variant

# A player with this much haste takes each waste card that fits, without having seen the others.
_GREEDY = 0.8


class StockPlayer(Mind):
    def __init__(self, variant: Variant, level: int, seed: int | str) -> None:
        super().__init__(level, seed)
        self._analyst = StockAnalyst(variant)

    def stretch(self, table: Visible) -> Line:
        analyst, position = self._analyst, stand_in(table)
        if self.style.looks_ahead:
            return analyst.best(table).moves
        if None in table.stock:
            return self._in_the_first_pass(position)
        lengths = analyst.tree.nodes["length"]
        ends = analyst.ends(position, self.style.effort)
        appeal = {
            end: self.appeal(odds, lengths[end])
            for end, odds in ends.items()
            if lengths[end] <= self.style.sight
        }
        best = max(appeal, key=lambda end: appeal[end], default=None)
        return () if best is None else moves_of(position, analyst.line_to(best))

    def _in_the_first_pass(self, position: Position) -> Line:
        keen = [up[0] for down, up in position.columns if down]
        keen += position.waste[-1:] if self.style.haste >= _GREEDY else []
        moves = position.legal_moves()
        safe = (move for move in moves if move.to == HOME and is_safe(position, move.card))
        return (next(safe, None) or next((move for move in moves if move.card in keen), DRAW),)
