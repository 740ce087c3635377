"""A player's accuracy over time."""

from statistics import mean
from typing import NamedTuple

from django.db.models import F, QuerySet
from django.utils import timezone

from games import coach
from games.help.review_queue import Depth, State, states_of
from games.play.models import Game
from games.players.models import Player

GAMES_SHOWN, CAUGHT_UP, WINDOW = 40, 20, 5
FEWEST_MOVES = 5
WIDTH, HEIGHT = 400, 100


class Accuracy(NamedTuple):
    shares: list[float]
    """Of the latest reviewed games, oldest first."""
    lacking: list[Game]
    """The recent games that have yet to be reviewed by this edition of the coach."""

    @property
    def state(self) -> State:
        """Empty if there are none, or one has not been asked for."""
        states = states_of(self.lacking, Depth.ACCURACY)
        return "" if "" in states or not states else max(states, key="waiting".__eq__)

    @property
    def recent(self) -> float:
        return mean(self.shares[-WINDOW:])

    @property
    def trend(self) -> list[tuple[int, int, int]]:
        """For each game, on the chart: its x, its y, and the running average's y."""
        shares = self.shares
        return [
            (
                round(WIDTH * n / max(1, len(shares) - 1)),
                round(HEIGHT * (1 - share)),
                round(HEIGHT * (1 - mean(shares[max(0, n + 1 - WINDOW) : n + 1]))),
            )
            for n, share in enumerate(shares)
        ]


def accuracy_of(player: Player, variant: str) -> Accuracy:
    games = _counted(player, variant).order_by("-touched_at")
    reviewed = games.filter(coach_review__accuracy__isnull=False)
    shares = reviewed.values_list("coach_review__accuracy", flat=True)
    recent = games.annotate(edition=F("coach_review__edition")).select_related("deal")[:CAUGHT_UP]
    lacking: list[Game] = [game for game in recent if (game.edition or 0) < coach.EDITION]
    return Accuracy([share or 0 for share in shares[:GAMES_SHOWN]][::-1], lacking)


def _counted(player: Player, variant: str) -> QuerySet[Game]:
    """Unassisted games from the deal, that are over and may be reviewed."""
    games = player.games.filter(deal__variant=variant, assisted=False, start=F("deal__cards"))
    over = games.exclude(status=Game.Status.PLAYING)
    return over.filter(move_count__gte=FEWEST_MOVES).exclude(deal__sealed_until__gt=timezone.now())
