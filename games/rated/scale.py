"""From games to a rating. It follows a player's strength: about the share of shuffles they win."""

from statistics import fmean
from typing import NamedTuple

from games.coach import Performance

LEVELS = {1: 0.086, 2: 0.194, 3: 0.406, 4: 0.543, 5: 0.688}
"""Where the computer's strengths settle. `python -m tests.bench.ratings` measures them."""
_COACH = 0.68
"""The mean chance of a fresh shuffle, as a `Performance` gives it, by the same benchmark."""
# Fixed for good, so that the Novice is near 1000 and the Expert near 2000.
_NEVER_WINS, _POINTS_A_WIN = 860, 1700
_FIRST_STRENGTH, _FIRST_WEIGHT = 0.2, 2
_MEMORY = 30
"""A new game weighs at least one part in so many."""
PROVISIONAL_GAMES = 10
_WEAKEST, _FACE_DOWN, _FAIR_CHANCE = 0.02, 21, 0.1


def was_stopped(game: Performance) -> bool:
    return game.given_up >= _FAIR_CHANCE


class Skill(NamedTuple):
    strength: float = _FIRST_STRENGTH
    games: int = 0

    def score(self, game: Performance) -> float:
        """The strength, and what each stretch gained or lost against what that strength expects.

        This player's chance is taken as the coach's, less an equal share for each card still to
        turn. With equal weights the score would be the result less its luck. A weak player seldom
        gets far, so their late stretches weigh less: those would be most of the noise.
        """
        keeps = (max(self.strength, _WEAKEST) / _COACH) ** (1 / _FACE_DOWN)
        weights = [min(keeps, 1) ** (turned / 2) for turned in range(_FACE_DOWN + 1)]
        gained = 0.0
        for turned, (found, left) in enumerate(game.stretches):
            to_turn = _FACE_DOWN - turned
            gain = left * keeps ** max(to_turn - 1, 0) - found * keeps**to_turn
            gained += gain * weights[turned] / fmean(weights)
        # Stopping loses on average in any case. This keeps it from paying even once, also for
        # someone who first spoils the table.
        thrown_away = found >= _FAIR_CHANCE and not left
        return self.strength + (min(gained, 0) if thrown_away else gained)

    def after(self, score: float) -> "Skill":
        """A plain mean at first. Being linear, it gives a gambler nothing."""
        weight = min(self.games + 1 + _FIRST_WEIGHT, _MEMORY)
        return Skill(max(self.strength + (score - self.strength) / weight, 0), self.games + 1)

    @property
    def points(self) -> int:
        return points_for(self.strength)

    @property
    def is_provisional(self) -> bool:
        return self.games < PROVISIONAL_GAMES

    @property
    def nearest_level(self) -> int:
        return min(LEVELS, key=lambda level: abs(LEVELS[level] - self.strength))


def points_for(strength: float) -> int:
    return round(_NEVER_WINS + _POINTS_A_WIN * strength)
