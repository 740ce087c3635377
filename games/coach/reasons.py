"""Why a hinted move is worth making, in a sentence that names no face-down card."""

from collections.abc import Iterator, Sequence
from functools import reduce

from games.coach.stretches import hidden, play_stretch, stand_in, turning
from games.rules import Card, Move, Position, Visible
from games.rules.automatic import is_safe
from games.rules.moves import CELLS, COLUMNS, DRAW, HOME
from games.words import gettext, ngettext

_LOOK_AHEAD = 4


def explain(table: Visible, line: Sequence[Move]) -> str:
    """The first move of the coach's `line`, why it is worth making, and where the line leads."""
    if not line:
        return (
            gettext("The game is won.")
            if stand_in(table).won
            else gettext("The coach sees no way forward.")
        )
    position, (line, end) = stand_in(table), play_stretch(table, line)
    words = f"{describe(position, line[0])} {reason(position, line, wins=not hidden(table))}"
    column = turning(end)
    if column is None or len(line) == 1 or line[0] == DRAW:
        return words
    later = ngettext(
        "After one more move, a card turns over in column {column}.",
        "After {count} more moves, a card turns over in column {column}.",
        len(line) - 1,
        column=column + 1,
    )
    return f"{words} {later}"


def describe(position: Position, move: Move) -> str:
    if move == DRAW:
        return (
            gettext("Draw from the stock.") if position.stock else gettext("Turn the waste over.")
        )
    card = move.card.the
    if move.to == HOME:
        return gettext("Send {card} home.", card=card)
    if move.to in CELLS:
        return gettext("Put {card} in a cell.", card=card)
    up = position.columns[int(move.to) - 1].up
    if move.card in position.home_tops():
        if up:
            return gettext("Bring {card} back onto {base}.", card=card, base=up[-1].the)
        return gettext("Bring {card} back to column {column}.", card=card, column=move.to)
    if up:
        return gettext("Move {card} onto {base}.", card=card, base=up[-1].the)
    return gettext("Move {card} to column {column}.", card=card, column=move.to)


def better_play(position: Position, line: Sequence[Move]) -> str:
    """How a winning `line` begins. Cards sent home first are seldom the point, so it goes on."""
    point = next((index for index, move in enumerate(line) if move.to != HOME), 0)
    for move in line[:point]:
        position = position.play(move)
    advice = f"{describe(position, line[point])} {reason(position, line[point:])}"
    if not point:
        return advice
    if point == 1:
        first = gettext("Send {card} home first.", card=line[0].card.the)
    else:
        first = ngettext(
            "Send {card} and one more home first.",
            "Send {card} and {count} more home first.",
            point - 1,
            card=line[0].card.the,
        )
    return f"{first} {advice}"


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
            return gettext("It turns over a face-down card.")
        return (
            gettext("It empties a column for a King.")
            if _is_refilled(position.columns.index(source), line)
            else gettext("It clears a column.")
        )
    if source:
        freed = source.up[source.up.index(move.card) - 1]
        if Move(freed, HOME) in soon:
            return gettext("It frees {base} to go home.", base=freed.the)
        if lander := _lands_on(freed, position, line, visible):
            return gettext(
                "It uncovers {base}, where {lander} can land.", base=freed.the, lander=lander.the
            )
    top = source.up[-1] if source else move.card
    lander = _lands_on(top, position, line, visible) if move.to in COLUMNS else None
    if lander and not source:
        return gettext("{lander} needs it as a landing place.", lander=lander.the)
    # A block's last card was a landing place already, except for the cards under the block.
    if lander and source and lander in source.up[: source.up.index(move.card)]:
        return gettext(
            "{lander}, now under it, can then land on {base}.", lander=lander.the, base=top.the
        )
    if move.to == HOME and not wins and is_safe(position, move.card):
        return gettext("No other card needs it any more.")
    if move.to == HOME and wins:
        comes_back = any(later.card == move.card for later in line[1:])
        return (
            gettext("It is in the way for now.")
            if comes_back
            else gettext("The win does not need it any more.")
        )
    if source:
        return gettext("It uncovers {base}.", base=freed.the)
    if move.card in position.cells:
        return gettext("It frees the cell.")
    if any(base == move.card for _, base in _landings(position, line)):
        return gettext("It is needed to build on.")
    if move.card in position.waste:
        if move.to == HOME:
            return gettext("It makes way for the next card of its suit.")
        if position.variant.draw > 1:
            return gettext("With it gone, other cards come to the top of the waste.")
    if any(later.card.next_home == move.card and later.to != HOME for later in line[1:]):
        return gettext("It lets the card under it come back too.")
    return gettext("Other cards can then be built on it.")


def _reason_to_draw(position: Position, line: Sequence[Move], seen: set[Card]) -> str:
    draws = next((n for n, move in enumerate(line) if move != DRAW), None)
    if draws is None:
        return gettext("Look through it before you choose: the columns can wait.")
    if line[draws].card not in seen:
        return gettext("A card that you have not seen yet is needed.")
    then = describe(reduce(Position.play, line[:draws], position), line[draws])
    reached = ngettext(
        "One draw reaches {card}.",
        "In all, {count} draws reach {card}.",
        draws,
        card=line[draws].card.the,
    )
    return f"{reached} {then}"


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
