"""The leaderboard as a page shows it, and as a socket keeps it fresh."""

from collections.abc import Mapping
from typing import Any

from django.db.models import Max
from django.utils import timezone

from games.daily.leaderboard import Leaderboard, leaderboard
from games.daily.models import Attempt, Daily, end_of, today, topic_of
from games.live.feeds import Feed, Snapshot
from games.live.hub import hub
from games.players.feeds import VisitorFeed
from games.players.models import Player
from games.players.visitors import Visitor
from games.site.fragments import fragment, premise_html

SCOPES = ("friends", "world")
_PLOT_HEIGHT = 48


def board_context(board: Leaderboard) -> dict[str, Any]:
    tallest = max(board.shape) or 1
    heights = [max(2, round(_PLOT_HEIGHT * n / tallest)) if n else 0 for n in board.shape]
    bars = [(home, _PLOT_HEIGHT - height, height) for home, height in enumerate(heights) if height]
    return {
        "board": board,
        "premise": premise(board),
        "bars": bars,
        "field_size": sum(board.shape),
        "winners": board.shape[-1],
        "board_url": board.daily.get_absolute_url(),
    }


def premise(board: Leaderboard) -> str:
    """All that the rest of the daily's page depends on: the day, and the viewer's own attempt."""
    mine = board.mine
    attempt = mine and (mine.over, mine.listed)
    return f"{today()} {board.daily.deal.sealed} {attempt}"


class LeaderboardFeed(VisitorFeed):
    takes_patches = False
    interval = 1.0

    def __init__(self, daily: Daily, visitor: Visitor, scope: str, page: int) -> None:
        super().__init__(daily.topic, visitor)
        self._daily, self._scope, self._page = daily, scope, page

    @classmethod
    def open(cls, cookies: Mapping[str, str], pk: str, scope: str, page: str) -> Feed | None:
        daily = Daily.objects.select_related("deal").filter(pk=int(pk)).first()
        chosen = scope if scope in SCOPES else ""
        return cls(daily, Visitor(cookies), chosen, int(page)) if daily else None

    def version(self) -> int:
        latest = self._daily.attempts.aggregate(latest=Max("changed_at"))["latest"]
        return round(latest.timestamp() * 1e6) if latest else 0

    def snapshot(self) -> Snapshot:
        version, visitor = self.version(), self.visitor()
        if self._daily.par_home is None:
            self._daily.refresh_from_db(fields=["par_home", "par_moves"])
        board = leaderboard(self._daily, visitor.circle, self._scope, self._page)
        html = fragment("daily/leaderboard.html", board_context(board) | {"swap": True})
        html += premise_html(premise(board))
        midnight = (end_of(today()) - timezone.now()).total_seconds()
        return Snapshot(version, html, min(midnight, self._daily.deal.seconds_sealed or midnight))


def refresh_boards(player: Player, **_: object) -> None:
    """The open boards that show a player's name, and the link to their game."""
    current = Attempt.objects.filter(player=player, daily__deal__sealed_until__gt=timezone.now())
    for daily_pk in current.values_list("daily", flat=True):
        hub.nudge(topic_of(daily_pk))
