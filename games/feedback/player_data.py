"""How this app's rows are merged, exported, deleted and pruned."""

from games.feedback.models import Feedback
from games.players.data_policy import DataPolicy, Export


def _export(export: Export) -> None:
    export.details["feedback"] = list(export.player.feedback.values_list("text", flat=True))


POLICIES = [
    DataPolicy(
        Feedback,
        merge=lambda guest, into: guest.feedback.update(player=into),
        export=_export,
        delete="It goes with its player.",
        prune="The operator deletes what they have read.",
    )
]
