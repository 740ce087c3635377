"""How this app's rows are merged, exported, deleted and pruned."""

from datetime import datetime

from django.db.models import QuerySet

from games.players.data_policy import BATCH, GRACE, DataPolicy, Export, shared
from games.players.models import Player
from games.puzzles.models import Puzzle, Try


def _merge(guest: Player, into: Player) -> None:
    """A puzzle that either has solved is solved."""
    into.tries.filter(puzzle__in=guest.tries.filter(solved=True).values("puzzle")).update(
        solved=True
    )
    guest.tries.exclude(puzzle__in=into.tries.values("puzzle")).update(player=into)


def _export(export: Export) -> None:
    tries = export.player.tries
    export.details["puzzles"] = {
        "tried": tries.count(),
        "solved": tries.filter(solved=True).count(),
    }


def _delete(player: Player) -> bool:
    some = list(player.tries.values_list("pk", flat=True)[: 10 * BATCH])
    return bool(Try.objects.filter(pk__in=some).delete()[0])


def _given_up(now: datetime) -> dict[str, QuerySet[Try]]:
    return {"unsolved puzzles": Try.objects.filter(solved=False, touched_at__lt=now - GRACE)}


POLICIES = [
    DataPolicy(Try, _merge, _export, _delete, _given_up),
    shared(Puzzle, prune="New players are given it. One made from a mistake goes with its game."),
]
