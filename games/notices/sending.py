"""Sending notices, and taking back those that have stopped being true."""

import logging
from collections.abc import Collection, Iterable
from datetime import timedelta
from functools import partial

from django.db import Error, transaction
from django.db.models import Count, QuerySet
from django.utils import timezone

from games.live.hub import hub
from games.notices.models import Notice
from games.players.circles import Circle
from games.players.models import Player
from games.transactions import writing

logger = logging.getLogger(__name__)

MOST_FROM_ONE = 10
"""How many live notices of a kind one player can have sent to another. Any more are dropped."""


def topic_of(player_pk: int) -> str:
    return f"notices.{player_pk}"


def notify(
    players: Collection[int],
    kind: str,
    *,
    sender: Player,
    about: str,
    lasts: timedelta,
    **details: object,
) -> None:
    """Tell each of them once, after the commit. It never fails whatever it tells of.

    The `details` are for its template. With `urgent` among them, it is shown before the others.
    """
    fields = {"kind": kind, "about": about, "details": details}
    send = partial(_store, players, sender, fields | {"expires_at": timezone.now() + lasts})
    transaction.on_commit(send)


def _store(players: Collection[int], sender: Player, fields: dict[str, object]) -> None:
    if sender.banned or not players:
        return
    try:
        with writing():
            live = Notice.objects.filter(sender=sender, expires_at__gt=timezone.now())
            sent = live.filter(kind=fields["kind"])
            counts = sent.filter(player__in=players).values_list("player").annotate(Count("pk"))
            spared = {pk for pk, count in counts if count >= MOST_FROM_ONE}
            told = set(players) - Circle.of(sender).shunned - spared
            notices = [Notice(player_id=pk, sender=sender, **fields) for pk in sorted(told)]
            Notice.objects.bulk_create(notices, ignore_conflicts=True)
    except Error as error:
        logger.warning("Could not store a notice: %s", error)
    else:
        _refresh(told)


def put_away(notices: QuerySet[Notice]) -> None:
    """They are shown no more."""
    waiting = notices.filter(seen=False)
    if players := set(waiting.values_list("player", flat=True)):
        with writing():
            waiting.update(seen=True)
            transaction.on_commit(partial(_refresh, players))


def reword(notices: QuerySet[Notice], **details: object) -> None:
    """Inside `writing()`. Whoever has closed one is not told again."""
    transaction.on_commit(partial(_refresh, set(notices.values_list("player", flat=True))))
    notices.update(details=details)


def refresh_recipients(player: Player, **_: object) -> None:
    """The open pages that show a player's name in a notice."""
    waiting = Notice.objects.filter(sender=player, seen=False, expires_at__gt=timezone.now())
    _refresh(set(waiting.values_list("player", flat=True)))


def _refresh(players: Iterable[int]) -> None:
    for pk in players:
        hub.publish(topic_of(pk))
