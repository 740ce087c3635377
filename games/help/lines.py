"""Keeping to the line that a game's hints began on."""

from games.coach.plans import Plan, fair_plan, plan_of, rest_of
from games.coach.results import Line
from games.help.models import HintLine
from games.rules import Position, Visible
from games.rules.moves import parse_moves
from games.rules.packing import unpack


def plan_from(stored: HintLine, position: Position, safe_moves: bool) -> Plan:
    """What is left to do at this table. Empty if the line does not pass through it."""
    if not stored.start:
        return []
    start, line = unpack(position.variant.key, stored.start), parse_moves(stored.moves)
    if stored.peeks:
        return rest_of(plan_of(start, line, safe_moves), position)
    return rest_of(fair_plan(Visible.of(start), line, safe_moves), position)


def way_back(stored: HintLine, position: Position, safe_moves: bool) -> Line:
    """Moves that need no search, for a player who is off the plan.

    They may only have switched safe moves on or off. Or else some tail of a win may still win.
    """
    if plan := plan_from(stored, position, not safe_moves):
        return tuple(step.move for step in plan)
    line = parse_moves(stored.moves) if stored.peeks else ()
    plans = (plan_of(position, line[start:]) for start in reversed(range(len(line))))
    return next((tuple(s.move for s in plan) for plan in plans if plan and plan[-1].after.won), ())
