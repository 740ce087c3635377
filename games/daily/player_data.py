"""How this app's rows are merged, exported, deleted and pruned."""

from games.daily.attempts import set_listed
from games.daily.models import PRACTICE, Attempt, Daily, Tally
from games.play.models import Game
from games.players.data_policy import DataPolicy, Export, follows, shared
from games.players.models import Player


def _merge(guest: Player, into: Player) -> None:
    """Where both played one daily, the earlier attempt stands. The other game stays, unranked."""
    for attempt in guest.attempts.filter(daily__in=into.attempts.values("daily")):
        twin = into.attempts.get(daily=attempt.daily_id)
        # One that was given up was not played, and gives way.
        dropped = max(attempt, twin, key=lambda each: (not each.game_id, each.created_at, each.pk))
        set_listed(Attempt.objects.filter(pk=dropped.pk), listed=False)
        Game.objects.filter(attempt=dropped).update(mode_key=PRACTICE)
        dropped.delete()
    guest.attempts.update(player=into)


def _export(export: Export) -> None:
    export.game_columns["daily"] = dict(
        export.player.attempts.exclude(game=None).values_list("game", "daily__day")
    )


def _strike(player: Player) -> None:
    set_listed(player.attempts.all(), listed=False)


def _delete(player: Player) -> None:
    _strike(player)
    player.attempts.all().delete()


POLICIES = [
    DataPolicy(
        Attempt,
        merge=_merge,
        export=_export,
        delete=_delete,
        prune="Even one that was given up stands in the way of a second.",
        ban=_strike,
    ),
    follows(Tally, "daily"),
    shared(Daily, prune="Past days stay open for practice."),
]
