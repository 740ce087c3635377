"""A simulated player for the grades. It remembers the talon, and plans at most two cards ahead."""

from games.solver.kernel.bits import DECK, count, first, scramble
from games.solver.kernel.compiling import inner
from games.solver.kernel.state import Numbers
from games.solver.stock.kernel import entry
from games.solver.stock.kernel.moves import CARD_SHIFT, HOMEWARD, card_of, list_moves, played
from games.solver.stock.kernel.state import GROUND, State, Table, safe_cards

_TURNING, _EACH_DEEPER, _EMPTYING, _LANDING, _HOMING, _HELPER, _WHIM = 60, 4, 25, 20, 10, 8, 32


@entry
def count_wins(table: Table, start: State, games: int, moves: Numbers) -> int:
    wins = 0
    for game in range(games):
        state, seed, move = start, game << 10, 0
        while move >= 0:
            seed += 1
            move = _choose(table, state, moves, seed)
            state = played(table, state, move) if move >= 0 else state
        wins += state.home == DECK
    return wins


@inner
def _choose(table: Table, state: State, moves: Numbers, seed: int) -> int:
    """It takes no card back, so it runs out of moves. Then the answer is −1."""
    safe = safe_cards(table, state)
    if safe:
        return int(first(safe) << CARD_SHIFT | HOMEWARD)
    best, most = -1, -100
    for i in range(list_moves(table, state, moves)):
        move, card = moves[i], card_of(moves[i])
        if move & state.home or count(move & DECK) > 2:
            continue
        appeal = _HOMING if move & HOMEWARD else _LANDING
        if state.roots >> card & 1:
            appeal = _EMPTYING if table.under[card] == GROUND else _TURNING
            while table.under[card] != GROUND:
                card, appeal = table.under[card], appeal + _EACH_DEEPER
        appeal += scramble(seed * 64 + i) % _WHIM - _HELPER * count(move & DECK)
        if appeal > most:
            best, most = move, appeal
    return best
