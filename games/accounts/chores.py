import logging

from games.accounts.pruning import prune
from games.chores import Chore, stopping

logger = logging.getLogger(__name__)


def _prune() -> None:
    logger.info("Pruned: %s", prune(stopping))


CHORES = [Chore("prune", _prune, every=6 * 3600, first=300)]
