"""The leaderboard as a socket keeps it fresh."""

from collections.abc import Sequence
from datetime import date, tzinfo
from functools import cache
from typing import Self

from django.db.models import Max
from django.shortcuts import get_object_or_404
from django.utils import timezone

from games.daily.board_html import BoardHtml
from games.daily.leaderboard import Field, Leaderboard
from games.daily.models import Attempt, Daily, topic_of
from games.live.feeds import Snapshot
from games.live.hub import hub
from games.players.circles import Circle
from games.players.feeds import SharedFeed
from games.players.models import Player
from games.players.visitors import Visitor, circles_of
from games.players.zones import end_of, today_in
from games.site.fragments import premise_html

SCOPES = ("friends", "world")


def premise(board: Leaderboard, today: date) -> str:
    """All that the rest of the daily's page depends on: the day, and the viewer's own attempt."""
    mine = board.mine
    attempt = mine and (mine.over, mine.listed)
    return f"{today} {board.daily.deal.sealed} {attempt}"


class LeaderboardFeed(SharedFeed):
    interval = 1.0

    def __init__(self, visitor: Visitor, pk: str, scope: str, page: str) -> None:
        super().__init__(visitor)
        self._daily = get_object_or_404(Daily, pk=int(pk))
        self.topic, self._zone = self._daily.topic, visitor.zone
        self._scope, self._page = scope if scope in SCOPES else "", int(page)

    def version(self) -> int:
        latest = self._daily.attempts.aggregate(latest=Max("changed_at"))["latest"]
        return round(latest.timestamp() * 1e6) if latest else 0

    @classmethod
    def snapshots(cls, feeds: Sequence[Self]) -> list[Snapshot | None]:
        version = feeds[0].version()
        daily = Daily.objects.select_related("deal").get(pk=feeds[0]._daily.pk)
        circles = circles_of(feed.cookies for feed in feeds)
        field, html = Field(daily, circles), BoardHtml(daily, swap=True)
        marked = cache(premise_html)

        @cache
        def day_in(zone: tzinfo) -> tuple[date, float]:
            """The date, and how long a snapshot holds."""
            today = today_in(zone)
            midnight = (end_of(today, zone) - timezone.now()).total_seconds()
            return today, min(midnight, daily.deal.seconds_sealed or midnight)

        def snapshot(feed: Self, circle: Circle) -> Snapshot:
            board, (today, lasts) = field.board(circle, feed._scope, feed._page), day_in(feed._zone)
            return Snapshot(version, html.whole(board) + marked(premise(board, today)), lasts)

        return list(map(snapshot, feeds, circles))


def refresh_boards(player: Player, **_: object) -> None:
    """The open boards that show a player's name, and the link to their game."""
    current = Attempt.objects.filter(player=player, daily__deal__sealed_until__gt=timezone.now())
    for daily_pk in current.values_list("daily", flat=True):
        hub.nudge(topic_of(daily_pk))
