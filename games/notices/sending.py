"""Sending notices, and taking back those that have stopped being true."""

from collections.abc import Collection, Iterable
from datetime import timedelta

from django.db.models import F, Q, QuerySet, Window
from django.db.models.functions import RowNumber
from django.dispatch import Signal
from django.utils import timezone

from games.live.hub import hub
from games.notices.models import Notice
from games.players.circles import Circle
from games.players.models import Player
from games.transactions import writing

TOPIC = "notices.{}"
MOST_FROM_ONE = 10
"""How many notices of a kind from one player can wait for another. The oldest gives way."""

notices_stored = Signal()
"""Sent in the transaction, with the `kind`, the `players` to whom it is new, and `notices`."""


def store_notices(
    players: Collection[int],
    kind: str,
    *,
    sender: Player | None,
    about: str,
    lasts: timedelta,
    **details: object,
) -> None:
    """Call it in the transaction of what it tells of, so that both commit or neither does.

    The same notice, if it still waits, stays as it is. One that has gone comes again, as a new row.
    The `details` are for its template. With `urgent` among them, it is shown before the others,
    and on every page. With `unlisted`, it is only pushed. One that has no `sender` is stored as
    from its own player.
    """
    if (sender and sender.banned) or not players:
        return
    now = timezone.now()
    fields = {"kind": kind, "about": about, "details": details, "expires_at": now + lasts}
    with writing():
        told = set(players) - Circle.of(sender).shunned
        sent = Notice.objects.filter(sender=sender or F("player"), kind=kind, player__in=told)
        sent.filter(Q(seen=True) | Q(expires_at__lte=now), about=about).delete()
        same = sent.filter(about=about)
        new = told - set(same.values_list("player", flat=True))
        senders = {pk: sender.pk if sender else pk for pk in sorted(new)}
        notices = [Notice(player_id=pk, sender_id=by, **fields) for pk, by in senders.items()]
        Notice.objects.bulk_create(notices, ignore_conflicts=True)
        notices_stored.send(Notice, kind=kind, players=new, notices=same)
        nth = Window(RowNumber(), partition_by="player", order_by=F("pk").desc())
        too_many = still_waiting(sent).annotate(nth=nth).filter(nth__gt=MOST_FROM_ONE)
        put_away(sent.filter(pk__in=list(too_many.values_list("pk", flat=True))))
        _refresh(told)


def still_waiting(notices: QuerySet[Notice]) -> QuerySet[Notice]:
    return notices.filter(seen=False, expires_at__gt=timezone.now())


def put_away(notices: QuerySet[Notice]) -> None:
    """They are shown no more."""
    waiting = notices.filter(seen=False)
    if players := set(waiting.values_list("player", flat=True)):
        with writing():
            waiting.update(seen=True)
            _refresh(players)


def reword(notices: QuerySet[Notice], **details: object) -> None:
    """Inside `writing()`. Whoever has closed one is not told again."""
    _refresh(set(notices.values_list("player", flat=True)))
    notices.update(details=details)


def refresh_recipients(player: Player, **_: object) -> None:
    """The open pages that show a player's name in a notice."""
    waiting = still_waiting(Notice.objects.filter(sender=player))
    _refresh(set(waiting.values_list("player", flat=True)))


def _refresh(players: Iterable[int]) -> None:
    for pk in players:
        hub.publish(TOPIC.format(pk))
