"""The leaderboard as a page shows it, and as a socket keeps it fresh."""

from collections.abc import Mapping
from typing import Any

from django.db.models import Max

from games.daily.leaderboard import Leaderboard, leaderboard
from games.daily.models import Daily
from games.live.feeds import Feed, Snapshot
from games.players.visitors import Visitor
from games.site.fragments import fragment

SCOPES = ("friends", "world")
_PLOT_HEIGHT = 48


def board_context(board: Leaderboard) -> dict[str, Any]:
    tallest = max(board.shape) or 1
    heights = [max(2, round(_PLOT_HEIGHT * n / tallest)) if n else 0 for n in board.shape]
    bars = [(home, _PLOT_HEIGHT - height, height) for home, height in enumerate(heights) if height]
    return {
        "board": board,
        "bars": bars,
        "field_size": sum(board.shape),
        "winners": board.shape[-1],
        "board_url": board.daily.get_absolute_url(),
    }


class LeaderboardFeed(Feed):
    takes_patches = False
    interval = 1.0

    def __init__(self, daily: Daily, visitor: Visitor, scope: str, page: int) -> None:
        self.topic = daily.topic
        self._daily, self._cookies, self._scope, self._page = daily, visitor.cookies, scope, page

    @classmethod
    def open(cls, cookies: Mapping[str, str], pk: str, scope: str, page: str) -> Feed | None:
        daily = Daily.objects.select_related("deal").filter(pk=int(pk)).first()
        chosen = scope if scope in SCOPES else ""
        return cls(daily, Visitor(cookies), chosen, int(page)) if daily else None

    def version(self) -> int:
        latest = self._daily.attempts.aggregate(latest=Max("changed_at"))["latest"]
        return round(latest.timestamp() * 1e6) if latest else 0

    def snapshot(self) -> Snapshot:
        version = self.version()
        board = leaderboard(self._daily, Visitor(self._cookies).circle, self._scope, self._page)
        html = fragment("daily/leaderboard.html", board_context(board) | {"swap": True})
        return Snapshot(version, html)
