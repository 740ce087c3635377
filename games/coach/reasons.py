"""Why a plan's first move is worth making, in claims that name no hidden card."""

from collections.abc import Iterator, Sequence

from games.coach.claims import Claim, Claims, Kind
from games.coach.plans import Plan, Step, plan_of
from games.rules import Card, Move, Position, Visible
from games.rules.automatic import is_safe
from games.rules.moves import CELLS, COLUMNS, DRAW, HOME
from games.rules.stock import draws_to


def hint(plan: Plan) -> Claims:
    """The move, its reason, and the countdown to the next card that turns, or else to the win."""
    first = plan[0]
    if first.turned:
        return instruction(first.before, first.move), Claim(Kind.TURNS, column=first.turned)
    unseen = set(Visible.of(first.before).unseen)
    reason = _to_draw(plan, unseen) if first.move == DRAW else _to_move(plan, unseen)
    return instruction(first.before, first.move), *reason, *_countdown(plan)


def way_to_win(position: Position, line: Sequence[Move]) -> Claims:
    """How a winning `line` begins. Cards sent home first are seldom the point, so it goes on."""
    plan = plan_of(position, line)
    point = next((index for index, step in enumerate(plan) if step.move.to != HOME), 0)
    first = [Claim(Kind.HOME_FIRST, plan[0].move.card, count=point)] if point else []
    return *first, *hint(plan[point:])


def instruction(position: Position, move: Move) -> Claim:
    if move == DRAW:
        return Claim(Kind.DRAW if position.stock else Kind.TURN_WASTE)
    if move.to not in COLUMNS:
        return Claim(Kind.SEND_HOME if move.to == HOME else Kind.PUT_IN_CELL, move.card)
    back, up = move.card in position.home_tops(), position.columns[int(move.to) - 1].up
    if up:
        return Claim(Kind.BRING_ONTO if back else Kind.MOVE_ONTO, move.card, up[-1])
    return Claim(Kind.BRING_TO if back else Kind.MOVE_TO, move.card, column=int(move.to))


def _countdown(plan: Plan) -> Claims:
    for step in plan:
        if step.turned or step.after.won:
            kind, after = Kind.TURNS if step.turned else Kind.WINS, step.number - plan[0].number
            return (Claim(kind, column=step.turned or 0, after=after),)
    return ()


def _to_move(plan: Plan, unseen: set[Card]) -> Claims:
    """The first use that the plan makes of the move, or else what it does at once."""
    first = plan[0]
    position, card, (left, block) = first.before, first.move.card, first.lifted
    emptied = next((n for n, (_, up) in enumerate(position.columns, 1) if up == block), 0)
    facts = [Claim(Kind.UNCOVERS, base=left[-1])] if left else []
    facts += [Claim(Kind.EMPTIES, column=emptied)] if emptied else []
    for use in _uses(plan, emptied):
        if use.cards.isdisjoint(unseen):
            return (use,)
        if use.base:
            return *facts, Claim(Kind.BUILT_ON, base=use.base, after=use.after)
        break
    if first.move.to == HOME and is_safe(position, card) and not position.variant.either_way:
        facts.insert(0, Claim(Kind.SPARE, card))
    elif card in position.waste and card not in _within_reach(position.play(DRAW)):
        facts.append(Claim(Kind.LAST_CHANCE, card))
    return tuple(facts)


def _uses(plan: Plan, emptied: int) -> Iterator[Claim]:
    """The later moves that could not have been made before the first."""
    first = plan[0]
    position, (card, to), (left, block) = first.before, first.move, first.lifted
    freed = left[-1] if left else None
    reached = _within_reach(first.after) - _within_reach(position)
    for step in plan[1:]:
        (mover, place), base, after = step.move, step.base, step.number - first.number
        if mover == card and base == freed:
            continue
        if freed and base == freed:
            yield Claim(Kind.UNCOVERS_FOR, mover, base, after=after)
        elif mover == freed and place not in COLUMNS:
            kind = Kind.FREES_FOR_HOME if place == HOME else Kind.FREES_FOR_CELL
            yield Claim(kind, mover, after=after)
        elif place == str(emptied) and not base:
            yield Claim(Kind.EMPTIES_FOR, mover, column=emptied, after=after)
        elif base in block and to in COLUMNS and (mover in left or not (left or emptied)):
            yield Claim(Kind.LETS_LAND, mover, base, after=after)
        elif to == place == HOME and mover == card.next_home:
            yield Claim(Kind.LETS_FOLLOW, mover, after=after)
        elif card in position.home_tops() and mover.next_home == card and place != HOME:
            yield Claim(Kind.LETS_COME_BACK, mover, after=after)
        elif place in CELLS and position.cells[CELLS.index(place)] == card:
            yield Claim(Kind.FREES_CELL, mover, after=after)
        elif mover in reached:
            yield Claim(Kind.BRINGS_IN_REACH, mover, after=after)


def _to_draw(plan: Plan, unseen: set[Card]) -> Claims:
    position = plan[0].before
    taken = next((step for step in plan if step.move.card in step.before.waste), None)
    if taken is None:
        return tuple(_to_look(position))
    card, count = taken.move.card, sum(step.move == DRAW for step in plan[: plan.index(taken)])
    if card in unseen:
        return Claim(Kind.REACHES_UNSEEN, count=count), _destination(taken, named=False)
    return Claim(Kind.REACHES, card, count=count), _destination(taken, taken.base not in unseen)


def _destination(step: Step, named: bool) -> Claim:
    if step.move.to == HOME:
        return Claim(Kind.GOES_HOME)
    if step.base and named:
        return Claim(Kind.GOES_ONTO, base=step.base)
    return Claim(Kind.GOES_TO, column=int(step.move.to))


def _to_look(position: Position) -> Iterator[Claim]:
    """What becomes of the cards that lie on face-down ones, while the stock is looked through."""
    if count := len(position.stock) - position.seen:
        yield Claim(Kind.UNSEEN, count=count)
    movable = {move.card for move in position.legal_moves()}
    roots = [(up[0] in movable, len(down), up[0]) for down, up in position.columns if down]
    if roots:
        can_move, _, card = max(roots)
        yield Claim(Kind.CAN_WAIT if can_move else Kind.HAS_NO_PLACE, card)


def _within_reach(position: Position) -> set[Card]:
    return set(draws_to(position.waste, position.stock, position.variant.draw or 1))
