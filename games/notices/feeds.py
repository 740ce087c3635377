"""The socket that every page of a player's has."""

from collections.abc import Collection

from django.db.models import Count, Max
from django.utils import timezone

from games.live.feeds import Snapshot
from games.notices.models import Notice
from games.notices.sending import TOPIC
from games.notices.showing import waiting
from games.players.feeds import PlayerFeed, VisitorFeed
from games.site.fragments import fragment


class NoticeFeed(PlayerFeed):
    """Its stamp ends with what is unread, so one query a heartbeat shows any that came or went."""

    topic = TOPIC
    interval = 0.3

    def snapshot(self) -> Snapshot:
        player, rights = self.viewer.key, self.viewer.stamp.split("/")[0]
        unread = _unread([player])[player]
        self.viewer = self.viewer._replace(stamp=f"{rights}/{player}/{unread}")
        folds = waiting(self.visitor()) if unread else []
        ends = min((fold.expires_at for fold in folds), default=None)
        lasts = (ends - timezone.now()).total_seconds() if ends else None
        return Snapshot(0, fragment("notices/news.html", {"folds": folds, "swap": True}), lasts)

    @staticmethod
    def stamps_that_hold(stamps: Collection[str]) -> set[str]:
        parts = {stamp: stamp.split("/") for stamp in stamps if "/" in stamp}
        rights = VisitorFeed.stamps_that_hold({each[0] for each in parts.values()})
        unread = _unread({each[1] for each in parts.values()})
        return set(stamps) - {
            stamp
            for stamp, (right, player, seen) in parts.items()
            if right not in rights or unread[player] != seen
        }


def _unread(players: Collection[str]) -> dict[str, str]:
    theirs = Notice.objects.filter(player__in=list(map(int, players)), seen=False)
    rows = theirs.values_list("player").annotate(Count("pk"), Max("pk"))
    return dict.fromkeys(players, "") | {str(pk): f"{count}-{last}" for pk, count, last in rows}
