"""What becomes of each model's rows when players are merged, exported, deleted and pruned.

Each app answers for its own models, as `POLICIES` in its `player_data.py`.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import cache
from typing import Any, Literal
from zipfile import ZipFile

from django.db.models import Model, QuerySet

from games.chores import from_every_app
from games.players.models import Player

BATCH = 50
"""How many rows one transaction deletes."""
MERGE_BATCH = 100
"""How many rows one transaction hands over."""
REST_SECONDS = 0.01
"""Between two batches, in which a waiting move gets the database."""
GRACE = timedelta(days=30)
"""How long an abandoned thing is kept."""


@dataclass
class Export:
    """A player's zip file, while the apps fill it."""

    player: Player
    archive: ZipFile
    details: dict[str, object] = field(default_factory=dict)
    """Becomes `player.json`."""
    game_columns: dict[str, dict[int, object]] = field(default_factory=dict)
    """More columns for the table of games: by heading, and then by the game's key."""


@dataclass(frozen=True)
class DataPolicy:
    """Each answer is a function, or a sentence that says why none is needed."""

    model: type[Model]
    merge: Callable[[Player, Player], bool | None] | str
    """Hands a guest's rows to another player. The guest is then deleted. Where there may be many,
    it does a `MERGE_BATCH` that leaves both players whole, and returns True to be run again."""
    export: Callable[[Export], object] | str
    delete: Callable[[Player], bool | None] | str
    """Runs before the player's row goes, and with it whatever cascades from it. So that no move
    waits long, it does a `BATCH` at most, and returns True if it should be run again."""
    prune: Callable[[datetime], dict[str, QuerySet[Any]]] | str
    """Rows that nobody will miss, under a name for the operator. Those that another row points
    at are spared, unless that pointer is `loose`."""
    loose: tuple[str, ...] = ()
    """This model's foreign keys that do not keep their targets from being pruned."""
    merge_warning: Callable[[Player, Player | None], str | None] | None = None
    """What `merge` would replace, to be said beforehand. The other player may not be known yet."""
    ban: Callable[[Player], object] | None = None


@cache
def policies() -> list[DataPolicy]:
    """From the top app down, so rows come before those that they point at."""
    return from_every_app("player_data", "POLICIES")


def steps(
    occasion: Literal["merge", "export", "delete", "prune", "merge_warning", "ban"],
) -> list[Callable[..., Any]]:
    return [step for policy in policies() if callable(step := getattr(policy, occasion))]


def follows(model: type[Model], key: str) -> DataPolicy:
    """For rows that belong to another row, and go wherever it goes."""
    reason = f"It goes with its {key}."
    return DataPolicy(model, reason, reason, reason, reason, loose=(key,))


def shared(
    model: type[Model],
    prune: Callable[[datetime], dict[str, QuerySet[Any]]] | str,
    loose: tuple[str, ...] = (),
) -> DataPolicy:
    """For rows that are no one player's."""
    reason = "It is no one player's."
    return DataPolicy(model, reason, reason, reason, prune, loose)
