"""A player's figures for one variant."""

from collections.abc import Sequence
from statistics import fmean, median
from typing import NamedTuple

from django.db.models import F, Q, QuerySet

from games.play.finding import game_in_hand
from games.play.models import Game
from games.play.old_games import AllGames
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
    games: int = 0
    wins: int = 0
    assisted: int = 0
    progress: int = 0
    """Of all the games together."""
    streaks: tuple[int, int] = (0, 0)
    """Wins in a row: now, and at best."""
    record_moves: tuple[int, ...] = ()
    """Of each win from a deal with no help, fewest first."""
    record_ms: tuple[int, ...] = ()
    latest: tuple[int, ...] = ()
    """The progress of as many games as the trend needs, oldest first."""

    def after(self, games: Sequence[Played]) -> "Figures":
        """With these games too, which are oldest first."""
        run, best = self.streaks
        for game in games:
            run = run + 1 if game.won else 0
            best = max(run, best)
        records = [game for game in games if game.won and game.from_a_deal and not game.assisted]
        progress = [game.progress for game in games]
        return Figures(
            games=self.games + len(games),
            wins=self.wins + sum(game.won for game in games),
            assisted=self.assisted + sum(game.assisted for game in games),
            progress=self.progress + sum(progress),
            streaks=(run, best),
            record_moves=tuple(sorted([*self.record_moves, *(win.moves for win in records)])),
            record_ms=tuple(sorted([*self.record_ms, *(win.ms for win in records)])),
            latest=(*self.latest, *progress)[-TREND_GAMES - TREND_WINDOW :],
        )

    @property
    def win_percent(self) -> int:
        # Python's `round` would take 12.5 down.
        return int(100 * self.wins / self.games + 0.5)

    @property
    def average_percent(self) -> int:
        return round(100 * self.progress / (self.games * WHOLE_WAY))

    @property
    def moves(self) -> tuple[int, int] | None:
        return _best_and_typical(self.record_moves)

    @property
    def ms(self) -> tuple[int, int] | None:
        return _best_and_typical(self.record_ms)

    @property
    def trend(self) -> list[tuple[int, int, int]]:
        """For each recent game, on the chart: its x, its y, and the running average's y."""
        scores = self.latest
        recent = range(max(0, len(scores) - TREND_GAMES), len(scores))
        return [
            (
                round(CHART_WIDTH * place / max(1, len(recent) - 1)),
                _height(scores[index]),
                _height(fmean(scores[max(0, index + 1 - TREND_WINDOW) : index + 1])),
            )
            for place, index in enumerate(recent)
        ]


def figures(past: AllGames, variant: str) -> Figures | None:
    """A game counts from its first move, and as a loss if it was left.

    The game in hand does not count yet, and nor does one that only waits for Finish.
    """
    in_hand = game_in_hand(past.player)

    def add(so_far: Figures, games: QuerySet[Game]) -> Figures:
        return so_far.after(_played(games.filter(deal__variant=variant, move_count__gt=0), in_hand))

    found = past.summed(f"figures.{variant}", Figures(), add)
    return found if found.games else None


def _played(games: QuerySet[Game], in_hand: Game | None) -> list[Played]:
    # There is no Finish while a card is face down, which a packed position shows before a colon.
    face_up = games.filter(status=Game.Status.PLAYING).exclude(position__regex="[CDHS]:")
    waiting = [game.pk for game in face_up.select_related("deal") if game.awaits_finish]
    rows = games.exclude(pk__in=[*waiting, in_hand.pk if in_hand else 0]).order_by("touched_at")
    rows = rows.annotate(from_a_deal=Q(start=F("deal__cards"), deal__number__gt=""))
    played = rows.values_list("progress", "move_count", "played_ms", "assisted", "from_a_deal")
    return list(map(Played._make, played))


def _best_and_typical(values: Sequence[int]) -> tuple[int, int] | None:
    return (min(values), round(median(values))) if values else None


def _height(score: float) -> int:
    return round(CHART_HEIGHT * (1 - score / WHOLE_WAY))
