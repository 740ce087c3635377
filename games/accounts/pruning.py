"""Deleting what nobody will miss, a few rows at a time, so that no move waits for it."""

import threading
from datetime import datetime
from typing import Any

from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from games.play.models import Deal
from games.players.data_policy import BATCH, policies, steps
from games.players.models import Player
from games.players.names import is_given
from games.transactions import writing

# A waiting move gets the database between batches, even one in another process.
REST_SECONDS = 0.1


def prune(stopping: threading.Event | None = None) -> dict[str, int]:
    """How many of each kind went. Any number of processes may do this at once."""
    stopping = stopping or threading.Event()
    return {kind: _delete(rows, stopping) for kind, rows in _unwanted(timezone.now()).items()}


def is_empty(player: Player) -> bool:
    """Whether they have no more than settings: no name of their own, no game, club or friend."""
    return is_given(player.name) and _unused(Player.objects.filter(pk=player.pk)).exists()


def _unwanted(now: datetime) -> dict[str, QuerySet[Any]]:
    """From the top app down and deals last, as each kind may be all that keeps a later one."""
    kinds = [kind for step in steps("prune") for kind in step(now).items()]
    kinds.sort(key=lambda kind: kind[1].model is Deal)
    return {name: _unused(rows) for name, rows in kinds}


def _unused(rows: QuerySet[Any]) -> QuerySet[Any]:
    """Those that no other row holds on to."""
    for policy in policies():
        for key in policy.model._meta.fields:
            if key.related_model is rows.model and key.name not in policy.loose:
                holders = policy.model._default_manager.filter(**{key.name: OuterRef("pk")})
                rows = rows.filter(~Exists(holders))
    return rows


def _delete(unwanted: QuerySet[Any], stopping: threading.Event) -> int:
    count, keys = 0, unwanted.order_by("pk").values_list("pk", flat=True)
    everything = unwanted.model._default_manager
    ahead = keys
    # The search may be long, so it is made outside the transaction.
    while not stopping.is_set() and (found := list(ahead[:BATCH])):
        with writing():
            free = everything.filter(pk__in=found).select_for_update(skip_locked=True)
            locked = list(free.values_list("pk", flat=True))
            # Someone may have come back since the search.
            still = list(keys.filter(pk__in=locked))
            everything.filter(pk__in=still).delete()
        count += len(still)
        if len(found) < BATCH:
            break
        ahead = keys.filter(pk__gt=found[-1])
        stopping.wait(REST_SECONDS)
    return count
