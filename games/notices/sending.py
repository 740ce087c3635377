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


def store_notices(
    players: Collection[int],
    kind: str,
    *,
    sender: Player,
    about: str,
    lasts: timedelta,
    **details: object,
) -> None:
    """Tell each of them once. Inside `writing()`, it commits with whatever it tells of.

    The `details` are for its template. With `urgent` among them, it is shown before the others,
    and on every page.
    """
    if sender.banned or not players:
        return
    now = timezone.now()
    fields = {"kind": kind, "about": about, "details": details, "expires_at": now + lasts}
    with writing():
        sent = Notice.objects.filter(sender=sender, kind=kind, expires_at__gt=now)
        counts = sent.filter(player__in=players).values_list("player").annotate(Count("pk"))
        spared = {pk for pk, count in counts if count >= MOST_FROM_ONE}
        told = set(players) - Circle.of(sender).shunned - spared
        notices = [Notice(player_id=pk, sender=sender, **fields) for pk in sorted(told)]
        Notice.objects.bulk_create(notices, ignore_conflicts=True)
        transaction.on_commit(partial(_refresh, told))


def notify(
    players: Collection[int],
    kind: str,
    *,
    sender: Player,
    about: str,
    lasts: timedelta,
    **details: object,
) -> None:
    """As `store_notices`, but after the commit, so that it never fails whatever it tells of."""

    def send() -> None:
        try:
            store_notices(players, kind, sender=sender, about=about, lasts=lasts, **details)
        except Error as error:
            logger.warning("Could not store a notice: %s", error)

    transaction.on_commit(send)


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
