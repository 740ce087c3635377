from django.conf import settings

from games.chores import Chore, stopping
from games.engines.pool import pool
from games.help.review_queue import HOLD, do_the_next, keep_hold


def _review() -> None:
    # While this process's pool warms up, another's may be ready.
    while pool.ready.is_set() and not stopping.is_set() and do_the_next():
        pass


CHORES = [
    *[Chore("review games", _review, every=0.2)] * settings.SOLVER_WORKERS,
    Chore("keep hold of the reviews under way", keep_hold, every=HOLD.seconds / 4),
]
