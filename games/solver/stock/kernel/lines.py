"""From a search's moves to a short line of *steps*: moves of one card, with no helpers."""

from games.solver.kernel.bits import DECK, count, first
from games.solver.kernel.compiling import inner
from games.solver.kernel.state import Numbers
from games.solver.stock.kernel import entry
from games.solver.stock.kernel.moves import CARD_SHIFT, HOMEWARD, card_of, played
from games.solver.stock.kernel.state import (
    State,
    Table,
    empty_columns,
    face_up,
    landers,
    next_home,
    rooms,
    safe_cards,
    with_room,
    within_reach,
)

_ILLEGAL = 1 << 30


@entry
def list_steps(table: Table, state: State, found: Numbers, line: Numbers) -> int:
    """The steps of a line that the search `found`, and of the safe moves that it made unasked."""
    n = 0
    for i in range(len(found) + 1):
        safe = safe_cards(table, state)
        while safe:
            line[n] = first(safe) << CARD_SHIFT | HOMEWARD
            state, n = played(table, state, line[n]), n + 1
            safe = safe_cards(table, state)
        if i < len(found):
            n = add_steps(found[i], line, n)
            state = played(table, state, found[i])
    return n


@inner
def add_steps(move: int, line: Numbers, n: int) -> int:
    for card in range(51, -1, -1):
        if move >> card & 1:
            line[n], n = card << CARD_SHIFT, n + 1
    line[n] = move & ~DECK
    return n + 1


@entry
def shorten(table: Table, start: State, waste: int, line: Numbers, n: int, trial: Numbers) -> int:
    """Leave out steps, or make them at another time, for as long as that spares moves or draws.

    `waste` is how many cards it starts with. The line must still end in the same position.
    """
    end = start
    for i in range(n):
        end = _stepped(table, end, line[i])
    best, before = _cost(table, start, waste, line, n, end), _ILLEGAL
    while best < before:
        before, i = best, 0
        while i < n:
            chosen, draws = i, start.talon >> card_of(line[i]) & 1
            # Other steps cost the same at any time, and made early they free the talon's.
            for j, stop, by in ((i - 1, -1, -1), (i + 1, n if draws else 0, 1), (n, n + 2, 1)):
                for place in range(j, stop, by):
                    cost = _cost(
                        table, start, waste, trial, _rewrite(line, n, i, place, trial), end
                    )
                    if cost < best or (cost == best and place < i and not draws):
                        best, chosen = cost, place
                    if cost == _ILLEGAL and place < n:
                        break
            n = _rewrite(line, n, i, chosen, trial)
            for k in range(n):
                line[k] = trial[k]
            i += 1
    return n


@inner
def _rewrite(line: Numbers, n: int, i: int, j: int, trial: Numbers) -> int:
    """Step `i` goes to place `j`. Past the end it is left out, and then its card's next one too."""
    length, skips = 0, j > n
    for k in range(n):
        if length == j:
            trial[length], length = line[i], length + 1
        if skips and k > i and card_of(line[k]) == card_of(line[i]):
            skips = False
        elif k != i:
            trial[length], length = line[k], length + 1
    return length


@inner
def _cost(table: Table, state: State, waste: int, line: Numbers, n: int, end: State) -> int:
    draws = 0
    for i in range(n):
        card = card_of(line[i])
        if not _is_legal(table, state, line[i]):
            return _ILLEGAL
        if state.talon >> card & 1:
            place, size = count(state.talon & table.before[card]) + 1, count(state.talon)
            if place < waste or ((place - waste) % table.draw and place < size):
                draws, waste = draws + (size - waste + table.draw - 1) // table.draw + 1, 0
            draws, waste = draws + (place - waste + table.draw - 1) // table.draw, place - 1
        state = _stepped(table, state, line[i])
    return n + draws if state == end else _ILLEGAL


@inner
def _is_legal(table: Table, state: State, step: int) -> bool:
    card, roomy = 1 << card_of(step), with_room(rooms(state))
    if step & HOMEWARD:
        fits, free = next_home(state.home), face_up(state) & roomy
    else:
        fits = landers(roomy, empty_columns(state))
        free = state.roots | state.home & ~(state.home >> 4)
    return bool(card & fits and card & (within_reach(table, state) if card & state.talon else free))


@inner
def _stepped(table: Table, state: State, step: int) -> State:
    return played(table, state, step | state.home & 1 << card_of(step))
