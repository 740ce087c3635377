"""Why a hinted move is worth making, in a sentence that names no face-down card."""

from collections.abc import Iterator, Sequence
from functools import reduce

from games.coach.stretches import hidden, play_stretch, stand_in, turning
from games.rules import Card, Move, Position, Visible
from games.rules.automatic import is_safe
from games.rules.moves import CELLS, COLUMNS, DRAW, HOME

_LOOK_AHEAD = 4


def explain(table: Visible, line: Sequence[Move]) -> str:
    """The first move of the coach's `line`, why it is worth making, and where the line leads."""
    if not line:
        return "The game is won." if stand_in(table).won else "The coach sees no way forward."
    position, (line, end) = stand_in(table), play_stretch(table, line)
    words = f"{describe(position, line[0])} {reason(position, line, wins=not hidden(table))}"
    column = turning(end)
    if column is None or len(line) == 1 or line[0] == DRAW:
        return words
    later = counted(len(line) - 1, "more move")
    return f"{words} After {later}, a card turns over in column {column + 1}."


def counted(number: int, thing: str) -> str:
    return f"one {thing}" if number == 1 else f"{number} {thing}s"


def describe(position: Position, move: Move) -> str:
    if move == DRAW:
        return "Draw from the stock." if position.stock else "Turn the waste over."
    card = f"the {move.card.name}"
    if move.to == HOME:
        return f"Send {card} home."
    if move.to in CELLS:
        return f"Put {card} in a cell."
    verb = "Bring" if move.card in position.home_tops() else "Move"
    up = position.columns[int(move.to) - 1].up
    place = f"onto the {up[-1].name}" if up else f"to column {move.to}"
    return f"{verb} {card} {'back ' if verb == 'Bring' else ''}{place}."


def better_play(position: Position, line: Sequence[Move]) -> str:
    """How a winning `line` begins. Cards sent home first are seldom the point, so it goes on."""
    point = next((index for index, move in enumerate(line) if move.to != HOME), 0)
    for move in line[:point]:
        position = position.play(move)
    advice = f"{describe(position, line[point])} {reason(position, line[point:])}"
    if not point:
        return advice
    sent = line[0].card.name + (f" and {point - 1} more" if point > 1 else "")
    return f"Send the {sent} home, then {advice[0].lower()}{advice[1:]}"


def reason(position: Position, line: Sequence[Move], wins: bool = True) -> str:
    """For the first move of a `line` that wins, or else that ends by turning a card."""
    move, soon = line[0], _opening(line)[1:]
    visible = {card for column in position.columns for card in column.up}
    visible.update(filter(None, position.cells), position.home_tops())
    visible.update(position.waste, position.stock[: position.seen])
    if move == DRAW:
        return _reason_to_draw(position, line, visible)
    source = next((column for column in position.columns if move.card in column.up), None)
    if source and source.up[0] == move.card:
        if source.down:
            return "It turns over a face-down card."
        return (
            "It empties a column for a King."
            if _is_refilled(position.columns.index(source), line)
            else "It clears a column."
        )
    if source:
        freed = source.up[source.up.index(move.card) - 1]
        if Move(freed, HOME) in soon:
            return f"It frees the {freed.name} to go home."
        if lander := _lands_on(freed, position, line, visible):
            return f"It uncovers the {freed.name}, where the {lander.name} can land."
    top = source.up[-1] if source else move.card
    lander = _lands_on(top, position, line, visible) if move.to in COLUMNS else None
    if lander and not source:
        return f"The {lander.name} needs it as a landing place."
    # A block's last card was a landing place already, except for the cards under the block.
    if lander and source and lander in source.up[: source.up.index(move.card)]:
        return f"The {lander.name}, now under it, can then land on the {top.name}."
    if move.to == HOME and not wins and is_safe(position, move.card):
        return "No other card needs it any more."
    if move.to == HOME and wins:
        comes_back = any(later.card == move.card for later in line[1:])
        return "It is in the way for now." if comes_back else "The win does not need it any more."
    if source:
        return f"It uncovers the {freed.name}."
    if move.card in position.cells:
        return "It frees the cell."
    if any(base == move.card for _, base in _landings(position, line)):
        return "It is needed to build on."
    if move.card in position.waste:
        if move.to == HOME:
            return "It makes way for the next card of its suit."
        if position.variant.draw > 1:
            return "With it gone, other cards come to the top of the waste."
    if any(later.card.next_home == move.card and later.to != HOME for later in line[1:]):
        return "It lets the card under it come back too."
    return "Other cards can then be built on it."


def _reason_to_draw(position: Position, line: Sequence[Move], seen: set[Card]) -> str:
    draws = next((n for n, move in enumerate(line) if move != DRAW), None)
    if draws is None:
        return "Look through it before you choose: the columns can wait."
    if line[draws].card not in seen:
        return "A card that you have not seen yet is needed."
    then = describe(reduce(Position.play, line[:draws], position), line[draws])
    return f"After {counted(draws, 'draw')} in all, {then[0].lower()}{then[1:]}"


def _opening(line: Sequence[Move]) -> Sequence[Move]:
    """The first move and the few that follow it, not counting draws."""
    places = [n for n, move in enumerate(line) if move != DRAW]
    return line[: places[_LOOK_AHEAD] + 1] if len(places) > _LOOK_AHEAD else line


def _is_refilled(column: int, line: Sequence[Move]) -> bool:
    """Whether a later move lands in the column that the first one empties. Only a King can."""
    return any(move.to == COLUMNS[column] for move in line[1:])


def _lands_on(base: Card, position: Position, line: Sequence[Move], seen: set[Card]) -> Card | None:
    """The card, face up now, that soon lands on `base`."""
    soon = _landings(position, _opening(line))
    lander = next((card for card, onto in soon if onto == base), None)
    return lander if lander in seen else None


def _landings(position: Position, line: Sequence[Move]) -> Iterator[tuple[Card, Card]]:
    """Each card that lands on another after the line's first move, with that other."""
    position = position.play(line[0])
    for move in line[1:]:
        if move.to in COLUMNS and (up := position.columns[COLUMNS.index(move.to)].up):
            yield move.card, up[-1]
        position = position.play(move)
