"""A line as its player will play it, with the moves that the table makes for them."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple, TypeAlias

from games.coach.stretches import stand_in
from games.rules import Card, IllegalMove, Move, Position, Visible
from games.rules.automatic import with_safe_moves
from games.rules.moves import DRAW, HOME
from games.rules.stock import draws_to


class Step(NamedTuple):
    number: int
    """Of the player's move, which the automatic moves that it sets off share."""
    move: Move
    before: Position
    after: Position

    @property
    def turned(self) -> int | None:
        """The number of the column in which it turns a card."""
        pairs = enumerate(zip(self.before.columns, self.after.columns, strict=True), 1)
        return next((number for number, (was, now) in pairs if was.down != now.down), None)

    @property
    def base(self) -> Card | None:
        """The card that it lands on, in a column."""
        up = self.before.columns[int(self.move.to) - 1].up if self.move.to.isdigit() else ()
        return up[-1] if up else None

    @property
    def lifted(self) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
        """The face-up cards that it leaves in their column, and those that it moves."""
        card = self.move.card
        up = next((up for _, up in self.before.columns if card in up), (card,))
        return up[: up.index(card)], up[up.index(card) :]


Plan: TypeAlias = list[Step]


def plan_of(position: Position, line: Sequence[Move], safe_moves: bool = False) -> Plan:
    """As far as the line can be played.

    Cards that go home by themselves leave the line less to do, and change how many draws it takes
    to reach the others.
    """
    plan: Plan = []
    gone: set[Card] = set()
    last = max((index for index, move in enumerate(line) if move != DRAW), default=0)
    with suppress(IllegalMove):
        for wanted in (move for index, move in enumerate(line) if move != DRAW or index >= last):
            move = None
            while move != wanted and wanted.card not in gone and not _is_done(position, wanted):
                move = DRAW if _draws_to(position, wanted.card) else wanted
                entry = with_safe_moves(position, move) if safe_moves else (move,)
                gone.update(each.card for each in entry[1:])
                number = plan[-1].number + 1 if plan else 0
                for each in entry:
                    plan.append(Step(number, each, position, position := position.play(each)))
    return plan


def fair_plan(table: Visible, line: Sequence[Move], safe_moves: bool = False) -> Plan:
    """It ends with the first move that shows a new card, so it owes nothing to any."""
    plan = plan_of(stand_in(table), line, safe_moves)
    ends = (n for n, step in enumerate(plan, 1) if _hidden(step.after) < _hidden(step.before))
    return plan[: next(ends, None)]


def rest_of(plan: Plan, position: Position) -> Plan:
    """From the player's move at a table that looks like this one. Empty if there is none.

    No table comes twice in it, or whoever asked at each would go round for ever.
    """
    table, plan = Visible.of(position), _without_detours(plan)
    firsts = {step.number: index for index, step in reversed(list(enumerate(plan)))}
    found = (index for index in firsts.values() if Visible.of(plan[index].before) == table)
    return plan[next(found, len(plan)) :]


def _without_detours(plan: Plan) -> Plan:
    entries = [list(steps) for _, steps in groupby(plan, lambda step: step.number)]
    positions = [step.before for step in plan[:1]] + [steps[-1].after for steps in entries]
    tables = [(position, position.seen) for position in positions]
    latest = {table: index for index, table in enumerate(tables)}
    kept: list[Plan] = []
    index = 0
    while tables and (index := latest[tables[index]]) < len(entries):
        kept.append(entries[index])
        index += 1
    return [step._replace(number=number) for number, steps in enumerate(kept) for step in steps]


def _is_done(position: Position, move: Move) -> bool:
    return move.to == HOME and move.card.rank <= position.home_rank(move.card.suit)


def _draws_to(position: Position, card: Card) -> int:
    return draws_to(position.waste, position.stock, position.variant.draw or 1).get(card, 0)


def _hidden(position: Position) -> int:
    return position.face_down + len(position.stock) - position.seen
