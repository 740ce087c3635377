"""The notices that wait for a player, folded and put into words."""

from collections import defaultdict
from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple

from django.db.models import QuerySet

from games.notices.models import Notice
from games.notices.sending import still_waiting
from games.players.circles import Circle
from games.players.visitors import Visitor

MOST_SHOWN = 8
_MOST_READ = 300


class Fold(NamedTuple):
    """Notices that say the same of one thing, newest first."""

    notices: list[Notice]

    @property
    def latest(self) -> Notice:
        return self.notices[0]

    @property
    def others(self) -> int:
        return len(self.notices) - 1

    @property
    def template(self) -> str:
        app, name = self.latest.kind.split("/")
        return f"{app}/notices/{name}.html"

    @property
    def expires_at(self) -> datetime:
        return min(notice.expires_at for notice in self.notices)


def waiting(visitor: Visitor) -> list[Fold]:
    if visitor.player is None:
        return []
    folds = folded(visitor.player.notices.all(), lambda: visitor.circle)
    listed = [fold for fold in folds if not fold.latest.details.get("unlisted")]
    return sorted(listed, key=lambda it: not it.latest.details.get("urgent"))[:MOST_SHOWN]


def folded(notices: QuerySet[Notice], circle: Callable[[], Circle]) -> list[Fold]:
    """Those of one reader's that still wait. With none, the reader's circle is not read."""
    folds = defaultdict(list)
    for notice in still_waiting(notices).select_related("sender").order_by("-pk")[:_MOST_READ]:
        if not notice.sender.banned and notice.sender_id not in circle().shunned:
            folds[notice.kind, notice.about, *sorted(notice.details.items())].append(notice)
    return list(map(Fold, folds.values()))
