"""A player's figures for one variant."""

from itertools import groupby
from statistics import mean, median
from typing import NamedTuple

from django.db.models import F

from games.play.finding import game_in_hand
from games.play.models import Game
from games.players.models import Player

TREND_GAMES, TREND_WINDOW = 40, 10
CHART_WIDTH, CHART_HEIGHT = 400, 104


class Played(NamedTuple):
    score: int
    moves: int
    ms: int


class Figures(NamedTuple):
    """`games` are oldest first, and there is at least one."""

    games: list[Played]

    @property
    def wins(self) -> list[Played]:
        return [game for game in self.games if game.score == 52]

    @property
    def win_percent(self) -> int:
        return round(100 * len(self.wins) / len(self.games))

    @property
    def average_home(self) -> float:
        return mean(game.score for game in self.games)

    @property
    def streaks(self) -> tuple[int, int]:
        """Wins in a row: now, and at best."""
        runs = [won * len(list(run)) for won, run in groupby(g.score == 52 for g in self.games)]
        return runs[-1], max(runs)

    @property
    def moves(self) -> tuple[int, int] | None:
        return _best_and_typical([win.moves for win in self.wins])

    @property
    def ms(self) -> tuple[int, int] | None:
        return _best_and_typical([win.ms for win in self.wins])

    @property
    def trend(self) -> list[tuple[int, int, int]]:
        """For each recent game, on the chart: its x, its score's y, and the running average's y."""
        scores = [game.score for game in self.games]
        recent = range(max(0, len(scores) - TREND_GAMES), len(scores))
        return [
            (
                round(CHART_WIDTH * place / max(1, len(recent) - 1)),
                _height(scores[index]),
                _height(mean(scores[max(0, index + 1 - TREND_WINDOW) : index + 1])),
            )
            for place, index in enumerate(recent)
        ]


def figures(player: Player, variant: str) -> tuple[Figures | None, Figures | None]:
    """For unassisted games, and for assisted ones.

    A game counts from its first move, and as a loss if it was left. The game in hand does not
    count yet, and nor does one that started from a later position or a typed layout.
    """
    games = player.games.filter(deal__variant=variant, move_count__gt=0, start=F("deal__cards"))
    games = games.exclude(deal__number="")
    in_hand: Game | None = game_in_hand(player)
    rows = games.exclude(pk=in_hand.pk if in_hand else 0).order_by("touched_at")
    apart: tuple[list[Played], list[Played]] = ([], [])
    for assisted, *played in rows.values_list("assisted", "score", "move_count", "played_ms"):
        apart[assisted].append(Played(*played))
    unassisted, helped = (Figures(games) if games else None for games in apart)
    return unassisted, helped


def _best_and_typical(values: list[int]) -> tuple[int, int] | None:
    return (min(values), round(median(values))) if values else None


def _height(score: float) -> int:
    return round(CHART_HEIGHT * (1 - score / 52))
