"""A player's figures for one variant."""

from itertools import groupby
from statistics import mean, median
from typing import NamedTuple

from django.db.models import F, Q

from games.play.finding import game_in_hand
from games.play.models import Game
from games.players.models import Player
from games.rules.position import WHOLE_WAY

TREND_GAMES, TREND_WINDOW = 40, 10
CHART_WIDTH, CHART_HEIGHT = 400, 104


class Played(NamedTuple):
    progress: int
    moves: int
    ms: int
    assisted: bool
    from_a_deal: bool
    """And not from a typed layout or a later position."""

    @property
    def won(self) -> bool:
        return self.progress == WHOLE_WAY


class Figures(NamedTuple):
    """`games` are oldest first, and there is at least one."""

    games: list[Played]

    @property
    def wins(self) -> list[Played]:
        return [game for game in self.games if game.won]

    @property
    def record_wins(self) -> list[Played]:
        return [win for win in self.wins if win.from_a_deal and not win.assisted]

    @property
    def assisted(self) -> int:
        return sum(game.assisted for game in self.games)

    @property
    def win_percent(self) -> int:
        # Python's `round` would take 12.5 down.
        return int(100 * len(self.wins) / len(self.games) + 0.5)

    @property
    def average_percent(self) -> int:
        return round(100 * mean(game.progress for game in self.games) / WHOLE_WAY)

    @property
    def streaks(self) -> tuple[int, int]:
        """Wins in a row: now, and at best."""
        runs = [won * len(list(run)) for won, run in groupby(g.won for g in self.games)]
        return runs[-1], max(runs)

    @property
    def moves(self) -> tuple[int, int] | None:
        return _best_and_typical([win.moves for win in self.record_wins])

    @property
    def ms(self) -> tuple[int, int] | None:
        return _best_and_typical([win.ms for win in self.record_wins])

    @property
    def trend(self) -> list[tuple[int, int, int]]:
        """For each recent game, on the chart: its x, its y, and the running average's y."""
        scores = [game.progress for game in self.games]
        recent = range(max(0, len(scores) - TREND_GAMES), len(scores))
        return [
            (
                round(CHART_WIDTH * place / max(1, len(recent) - 1)),
                _height(scores[index]),
                _height(mean(scores[max(0, index + 1 - TREND_WINDOW) : index + 1])),
            )
            for place, index in enumerate(recent)
        ]


def figures(player: Player, variant: str) -> Figures | None:
    """A game counts from its first move, and as a loss if it was left.

    The game in hand does not count yet, and nor does one that only waits for Finish.
    """
    games = player.games.filter(deal__variant=variant, move_count__gt=0)
    in_hand = game_in_hand(player)
    # There is no Finish while a card is face down, which a packed position shows before a colon.
    face_up = games.filter(status=Game.Status.PLAYING).exclude(position__regex="[CDHS]:")
    waiting = [game.pk for game in face_up.select_related("deal") if game.awaits_finish]
    rows = games.exclude(pk__in=[*waiting, in_hand.pk if in_hand else 0]).order_by("touched_at")
    rows = rows.annotate(from_a_deal=Q(start=F("deal__cards"), deal__number__gt=""))
    played = rows.values_list("progress", "move_count", "played_ms", "assisted", "from_a_deal")
    return Figures(list(map(Played._make, played))) if played else None


def _best_and_typical(values: list[int]) -> tuple[int, int] | None:
    return (min(values), round(median(values))) if values else None


def _height(score: float) -> int:
    return round(CHART_HEIGHT * (1 - score / WHOLE_WAY))
