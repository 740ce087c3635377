"""The notices that wait for a player, folded and put into words."""

from collections import defaultdict
from datetime import datetime
from typing import NamedTuple

from games.notices.models import Notice
from games.notices.sending import still_waiting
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
    live = still_waiting(visitor.player.notices.all())
    folds = defaultdict(list)
    for notice in live.select_related("sender").order_by("-pk")[:_MOST_READ]:
        if not notice.sender.banned and notice.sender_id not in visitor.circle.shunned:
            folds[notice.kind, notice.about, *sorted(notice.details.items())].append(notice)
    ordered = sorted(map(Fold, folds.values()), key=lambda it: not it.latest.details.get("urgent"))
    return ordered[:MOST_SHOWN]
