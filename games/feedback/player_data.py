"""How this app's rows are merged, exported, deleted and pruned."""

from games.feedback.models import Feedback
from games.players.data_policy import DataPolicy, Export
from games.players.models import Player


def _merge(guest: Player, into: Player) -> None:
    guest.feedback.update(player=into)


def _export(export: Export) -> None:
    export.details["feedback"] = list(export.player.feedback.values_list("text", flat=True))


POLICIES = [
    DataPolicy(
        Feedback,
        merge=_merge,
        export=_export,
        delete="It goes with its player.",
        prune="The operator deletes what they have read.",
    )
]
