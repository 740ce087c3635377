"""Finding the stretches from a table that has a stock, and putting a value on each."""

import random
from collections.abc import Iterator
from statistics import fmean

import numpy as np

from games.coach.appraiser import GLANCE, Appraiser, Option, Outcomes
from games.coach.chances import chance_of, log_odds
from games.coach.results import Line
from games.coach.stock.kernel.search import MOVE, NONE, appraise, foresee, search
from games.coach.stock.memory import new_tree, set_out
from games.coach.stretches import play_stretch, shows_new_cards, stand_in, turning
from games.coach.weights import weights_for
from games.rules import Move, Position, Visible
from games.rules.automatic import is_safe
from games.rules.moves import DRAW, HOME
from games.rules.variants import Variant
from games.solver.encoding import CARDS
from games.solver.stock.encoding import encode, play_out
from games.solver.stock.kernel.lines import list_steps, shorten
from games.solver.stock.kernel.moves import card_of
from games.solver.stock.kernel.state import State

EFFORT, _NODES = 150, 4000
_REPLY_EFFORT, _STUDY_EFFORT, _REPLY_NODES = 8, 30, 600
# So many lines are valued again over every card that could turn, none further behind in log-odds.
_PLACES, _MARGIN = 5, 0.4
# How many orders of the undrawn cards are tried, and what it may cost not to look at them first.
_GUESSES, _STUDY_GUESSES, _REGRET = 16, 64, 0.003


class StockAnalyst(Appraiser):
    def __init__(self, variant: Variant) -> None:
        weights = weights_for(variant)
        self.tree, self._ahead = new_tree(weights, _NODES), new_tree(weights, _REPLY_NODES)
        # Drawing mostly leaves the kernel's position as it is, and so the answer too.
        self._chosen: dict[tuple[object, ...], tuple[float, list[int]] | None] = {}

    def best_by_search(self, table: Visible) -> Option:
        if None in table.stock:
            return self._in_the_first_pass(table)
        position = stand_in(table)
        key = position.columns, position.waste + position.stock, encode(position)[1]
        if key not in self._chosen:
            self._chosen[key] = self.choose(ends) if (ends := self.ends(position, EFFORT)) else None
        if chosen := self._chosen[key]:
            return Option(chosen[0], moves_of(position, chosen[1]))
        return Option(0.0, ())

    def chance_of_end(self, end: Visible, searches: int) -> float:
        if None in end.stock:
            return self._guessed(end, _GUESSES if searches == GLANCE else _STUDY_GUESSES)
        effort = _REPLY_EFFORT if searches == GLANCE else _STUDY_EFFORT
        return foresee(self._ahead, *self._set_out(end, stand_in(end)), effort)

    def glances(self, table: Visible) -> list[float]:
        guesses = _guesses(table) if None in table.stock else [stand_in(table)]
        return [self._at_a_glance(guess) for guess in guesses]

    def outcomes(self, before: Visible, move: Move, after: Visible) -> Outcomes:
        possible = [self._at_a_glance(guess.play(move)) for guess in _guesses(before)]
        return Outcomes(self.glances(after), possible)

    def ends(self, position: Position, effort: int) -> dict[int, float]:
        """Search. Gives the nodes that turn a card, best first, with the network's log-odds."""
        set_out(self._ahead, position)
        if search(self.tree, set_out(self.tree, position), effort) == NONE:
            return {}
        nodes = self.tree.nodes[: self.tree.desk["size"]]
        ends = np.flatnonzero(nodes["pending"])
        odds = nodes["odds"][ends] - MOVE * nodes["length"][ends]
        return dict(sorted(zip(ends.tolist(), odds.tolist(), strict=True), key=lambda it: -it[1]))

    def choose(self, ends: dict[int, float]) -> tuple[float, list[int]]:
        """The value and the moves of the best of `ends`, once it has looked beyond them."""
        nodes, lead = self.tree.nodes, max(ends.values())
        field = sorted((end for end in ends if ends[end] >= lead - _MARGIN), key=lambda e: -ends[e])
        values = {}
        for end in field[:_PLACES]:
            state = State(*(int(nodes[name][end]) for name in State._fields))
            values[end] = foresee(self._ahead, state, nodes["pending"][end], _REPLY_EFFORT)
        best = max(values, key=lambda end: log_odds(values[end]) - MOVE * nodes["length"][end])
        return values[best], self.line_to(best)

    def line_to(self, end: int) -> list[int]:
        """In the kernel's moves, which leave out the safe ones."""
        backwards = []
        while end:
            backwards.append(int(self.tree.nodes["move"][end]))
            end = self.tree.nodes["parent"][end]
        return backwards[::-1]

    def _in_the_first_pass(self, table: Visible) -> Option:
        """Drawing on comes back to the same table with more known, so any move must be as good."""
        position = stand_in(table)
        if safe := next((card for card in position.uncovered() if is_safe(position, card)), None):
            return self._with(table, Move(safe, HOME))
        looking = self._guessed(table, _GUESSES)
        values = {
            move: self._guessed(play_stretch(table, [move])[1], _GUESSES)
            for move in _pressing_moves(position)
        }
        move = max(values, key=lambda move: values[move], default=None)
        if move and values[move] >= looking - _REGRET:
            return self._with(table, move)
        if shows_new_cards(table, DRAW):
            return Option(looking, (DRAW,))
        return self._with(table, DRAW)

    def _with(self, table: Visible, move: Move) -> Option:
        end = play_stretch(table, [move])[1]
        if turning(end) is not None:
            return Option(self._guessed(end, _GUESSES), (move,))
        value, moves = self.best(end)
        return Option(value, (move, *moves))

    def _guessed(self, table: Visible, guesses: int) -> float:
        """The mean chance once the whole stock has been seen, over orders that it may have."""
        chance, cards, tree, values = random.Random(0), list(table.unseen), self._ahead, []
        for _ in range(guesses):
            # Only `random()` is promised to be the same in every Python.
            cards.sort(key=lambda _: chance.random())
            state, pending = self._set_out(table, stand_in(table, cards))
            state, node = state._replace(drawn=0), tree.nodes[0]
            if pending:
                for name, value in {**state._asdict(), "pending": pending}.items():
                    node[name] = value
                values.append(chance_of(appraise(tree, node, tree.desk["blank"])))
            else:
                values.append(self._searched(state))
        return fmean(values)

    def _at_a_glance(self, guess: Position) -> float:
        state = set_out(self._ahead, guess)
        return self._searched(state._replace(drawn=0) if guess.seen < len(guess.stock) else state)

    def _searched(self, state: State) -> float:
        best = search(self._ahead, state, _REPLY_EFFORT)
        return 0.0 if best == NONE else chance_of(self._ahead.nodes["odds"][best])

    def _set_out(self, table: Visible, position: Position) -> tuple[State, int]:
        column = turning(table)
        return set_out(self._ahead, position), 0 if column is None else table.columns[column].down


def _guesses(table: Visible) -> Iterator[Position]:
    """Orders of the hidden cards, in which each takes each place once. No two tables share them."""
    chance = random.Random(repr(table))
    cards = sorted(table.unseen, key=lambda _: chance.random())
    return (stand_in(table, cards[n:] + cards[:n]) for n in range(len(cards)))


def _pressing_moves(position: Position) -> Iterator[Move]:
    """Those that turn a card, and those of a waste card that the next pass would bury."""
    cards = [up[0] for down, up in position.columns if down]
    cards += position.waste[-1:] if len(position.waste) % position.variant.draw else []
    # A card's two bases are as good as each other.
    moves = {(move.card, move.to == HOME): move for move in position.legal_moves()}
    return (move for move in moves.values() if move.card in cards)


def moves_of(position: Position, found: list[int]) -> Line:
    """A search's line as a player makes it, as far as the card that it turns."""
    table, state = encode(position)
    line, trial = np.empty((2, 2 * 52 * (len(found) + 1)), np.int64)
    steps = line[: list_steps(table, state, np.array(found, np.int64), line)].tolist()
    turners = {up[0] for down, up in position.columns if down}
    last = next(n for n, step in enumerate(steps) if CARDS[card_of(step)] in turners)
    length = shorten(table, state, len(position.waste), line, last, trial)
    return play_out(position, [*line[:length].tolist(), steps[last]])[0]
