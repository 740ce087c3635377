import logging
from datetime import datetime, timedelta

from django.conf import settings
from django.utils import timezone

from games.chores import Chore, stopping
from yukon_site.ops.backups import aside, before_upgrades, daily
from yukon_site.ops.checkpoints import checkpoint_if_due

logger = logging.getLogger(__name__)

_REST_AFTER_FAILURE = timedelta(hours=1)


class DailyBackup:
    def __init__(self) -> None:
        self._failed_at: datetime | None = None
        self._reported = ""

    def __call__(self) -> None:
        now = timezone.now()
        resting = self._failed_at and abs(now - self._failed_at) < _REST_AFTER_FAILURE
        if resting or not (settings.DAILY_BACKUPS and daily.is_due()):
            return
        cause = aside.back_up(stopping)
        self._failed_at = now if cause else None
        report = f"The backup for {now:%Y-%m-%d} failed, and is tried every hour: {cause}"
        if cause and report != self._reported:
            self._reported = report
            logger.error("%s", report)


CHORES = [
    # Soon after a start, and often, because a home computer may be on for minutes only.
    Chore("make the daily backup", DailyBackup(), every=20, first=10),
    Chore("delete old backups from before upgrades", before_upgrades.expire, every=3600, first=10),
    Chore("checkpoint the database", checkpoint_if_due, every=1),
]
