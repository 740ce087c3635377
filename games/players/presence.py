"""Who is online: whoever has a page of the site open, in any process."""

from collections.abc import Collection
from datetime import datetime, timedelta

from django.db.models import QuerySet
from django.dispatch import Signal
from django.utils import timezone

from games.live.hub import hub
from games.players.models import Player, Presence
from games.transactions import writing

# It outlasts the step from one page to the next, and is renewed once half of it has gone.
STAY = timedelta(seconds=40)
_A_BATCH = 500

came_online = Signal()
"""Sent with `players`, a list of keys. Going offline sends nothing: `STAY` just runs out."""

_renewed: dict[int, datetime] = {}


def online(pks: Collection[int]) -> QuerySet[Player]:
    """Those of them who are online, unless they let nobody watch."""
    here = Player.objects.filter(pk__in=pks, presence__until__gt=timezone.now(), banned=False)
    return here.exclude(audience=Player.Audience.NOBODY)


def renew_for_sockets() -> None:
    now = timezone.now()
    for pk in [pk for pk, when in _renewed.items() if now - when > STAY / 2]:
        del _renewed[pk]
    due = sorted({int(key) for key in hub.viewers()} - _renewed.keys())
    _renewed.update(dict.fromkeys(due, now))
    for start in range(0, len(due), _A_BATCH):
        mark_online(due[start : start + _A_BATCH])


def mark_online(pks: Collection[int]) -> None:
    now = timezone.now()
    with writing():
        players = Player.objects.filter(pk__in=pks).order_by("pk")
        earlier = dict(players.values_list("pk", "presence__until"))
        Presence.objects.bulk_create(
            [Presence(player_id=pk, until=now + STAY) for pk in earlier],
            update_conflicts=True,
            update_fields=["until"],
            unique_fields=["player"],
        )
    if arrived := [pk for pk, until in earlier.items() if until is None or until <= now]:
        came_online.send(Presence, players=arrived)
