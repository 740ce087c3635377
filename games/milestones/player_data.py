"""How this app's rows are merged, exported, deleted and pruned."""

from games.milestones.finding import Past
from games.milestones.kinds import reached_by
from games.milestones.models import Told
from games.players.data_policy import DataPolicy, Export
from games.players.models import Player


def _merge(guest: Player, into: Player) -> None:
    """What either has been told is not told again."""
    guest.told.exclude(key__in=into.told.values("key")).update(player=into)


def _export(export: Export) -> None:
    export.details["milestones"] = [
        {"milestone": milestone.key, "reached": at.isoformat(), "game": game and game.public_id}
        for milestone, at, game in reached_by(Past(export.player))
    ]


POLICIES = [
    DataPolicy(
        Told,
        merge=_merge,
        export=_export,
        delete="It goes with its player.",
        prune="It goes with its player.",
        loose=("player", "game"),
    )
]
