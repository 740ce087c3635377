"""The moves that matter. Drawing and sliding are left to whoever plays a line out.

A move is a card that lands or goes home, and the *helpers* that must come into the columns first
to make room for it: cards from home, and when drawing one, from the talon.
"""

from games.solver.kernel.bits import DECK, KINGS, count, first
from games.solver.kernel.compiling import inner
from games.solver.kernel.state import Numbers
from games.solver.stock.kernel.state import (
    GROUND,
    State,
    Table,
    empty_columns,
    face_up,
    landers,
    needless,
    next_home,
    rooms,
    with_room,
    within_reach,
)

# A move's low bits are its helpers, and its card comes next.
CARD_SHIFT, HOMEWARD = 52, 1 << 58
# Each pair of spare twins can double a move's sets of helpers, so a made-up layout has thousands.
MAX_MOVES = 1 << 14
CROWDED = MAX_MOVES - 128
"""A list this long may have been cut short. The rest is for plain moves and waiting choices."""
_PAIRS = 26


@inner
def card_of(move: int) -> int:
    return move >> CARD_SHIFT & 63


@inner
def list_moves(table: Table, state: State, moves: Numbers) -> int:
    """Fill `moves`, and return how many there are."""
    up, reach, room = face_up(state), within_reach(table, state), rooms(state)
    roomy, empty = with_room(room), empty_columns(state)
    spare = state.home & ~needless(state.home) | (state.talon if table.draw == 1 else 0)
    ready, n = landers(roomy, empty), 0
    cards = next_home(state.home) & (up | reach)
    while cards:
        card = first(cards)
        cards &= cards - 1
        moves[n] = card << CARD_SHIFT | HOMEWARD
        if (roomy | reach) >> card & 1:
            n += 1
        else:
            n = _find_helpers(state.home, room, empty, spare, card >> 1, moves, n)
    cards = state.roots | reach & ~spare
    while cards:
        card = first(cards)
        cards &= cards - 1
        moves[n] = card << CARD_SHIFT
        if ready >> card & 1:
            n += 1
        elif card < 48:
            n = _find_helpers(state.home, room, empty, spare, (card >> 1) + 2 ^ 1, moves, n)
    return n


@inner
def _find_helpers(
    home: int, room: int, empty: int, spare: int, goal: int, moves: Numbers, n: int
) -> int:
    """Repeat `moves[n]` with each least set of `spare` cards that makes room on the pair `goal`.

    A helper needs only cards of the next rank up, so the pairs are settled in order. Choices not
    yet followed wait at the far end of `moves`.
    """
    move, waiting = moves[n], len(moves) - 1
    moves[waiting] = goal << CARD_SHIFT
    while waiting < len(moves) and n < CROWDED and spare >> 2 * goal & 3:
        pair, helpers = moves[waiting] >> CARD_SHIFT, moves[waiting] & DECK
        waiting += 1
        while 0 <= pair < _PAIRS and (pair == goal or helpers >> 4 * max(pair // 2 - 1, 0)):
            both = 3 << 2 * pair
            # A card comes back only after those that lie on it at home.
            helpers |= (helpers & home) << 4 & home & both
            wanted = 1 if pair == goal else count(helpers & 3 << 2 * (pair - 2 ^ 1)) * (pair > 1)
            lacking = wanted - (room >> 2 * pair & 3) - count(helpers & both)
            choice = spare & both & ~helpers
            pair += 1
            if lacking > count(choice):
                pair = -1
            elif lacking == 1 and choice == both:
                waiting -= 1
                moves[waiting] = pair << CARD_SHIFT | helpers | choice & choice - 1
                helpers |= choice & -choice
            elif lacking > 0:
                helpers |= choice
        if pair >= 0 and count(helpers & KINGS) <= empty:
            moves[n] = move | helpers
            n += 1
    return n


@inner
def moved(table: Table, state: State, move: int) -> State:
    """After `move`, with any card that it uncovers still face down."""
    card, helpers = card_of(move), move & DECK
    talon, drawn = state.talon & ~helpers & ~(1 << card), state.drawn
    if table.draw > 1 and state.talon >> card & 1:
        drawn = count(talon & table.before[card])
        drawn = 0 if drawn % 3 == 0 or drawn == count(talon) else drawn
    home = state.home & ~helpers | (1 << card if move & HOMEWARD else 0)
    return State(state.hidden, state.roots & ~(1 << card), home, talon, drawn)


@inner
def turned(state: State, card: int, is_deepest: bool) -> State:
    roots = state.roots if is_deepest and card >= 48 else state.roots | 1 << card
    return State(state.hidden ^ 1 << card, roots, state.home, state.talon, state.drawn)


@inner
def played(table: Table, state: State, move: int) -> State:
    card, after = card_of(move), moved(table, state, move)
    under = table.under[card]
    if state.roots >> card & 1 and under != GROUND:
        return turned(after, under, table.under[under] == GROUND)
    return after
