"""The simulated players' five strengths."""

import random
from typing import NamedTuple

from games.rules import RulesError


class Style(NamedTuple):
    effort: int
    sight: int
    """The longest line that it can see, not counting safe moves. With none in sight, it stops."""
    haste: float
    """What it would give, in log-odds, to turn a card a move sooner."""
    whim: float
    """How far its judgement of a line is off, in log-odds."""
    looks_ahead: bool = False


STYLES = {
    1: Style(effort=25, sight=3, haste=2.0, whim=2.0),
    2: Style(effort=25, sight=4, haste=0.8, whim=1.0),
    3: Style(effort=25, sight=6, haste=0.3, whim=0.5),
    4: Style(effort=40, sight=9, haste=0.08, whim=0.2),
    5: Style(effort=200, sight=99, haste=0.0, whim=0.03, looks_ahead=True),
}


class Mind:
    def __init__(self, level: int, seed: int | str) -> None:
        if level not in STYLES:
            raise RulesError(f"A player's level is from 1 to {len(STYLES)}, not {level!r}.")
        self.style, self._chance = STYLES[level], random.Random(seed)

    def appeal(self, odds: float, moves: int) -> float:
        """Of a line of so many moves, to which the network gives these log-odds."""
        # Roughly normal. Only `random()` is promised to be the same in every Python.
        whim = 2 * (self._chance.random() + self._chance.random() + self._chance.random()) - 3
        return odds - self.style.haste * int(moves) + self.style.whim * whim
