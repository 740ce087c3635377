"""How often a player has been placed ahead of each friend, and behind them."""

from collections.abc import Collection
from datetime import UTC, datetime, timedelta

from django.core.cache import caches
from django.db.models import Count, F, Q
from django.utils import timezone

from games.players.models import Player
from games.races.models import Run

Records = dict[int, tuple[int, int]]

_EVER = datetime.min.replace(tzinfo=UTC)


def race_records(me: Player, friends: Collection[Player]) -> Records:
    """Wins and losses in the rounds that are over, by the rule of `places.py`.

    Those from before yesterday are counted once a day. Only a merge changes them, and that raises
    its player's revision.
    """
    now, revisions = timezone.now(), {friend.pk: friend.audience_revision for friend in friends}
    yesterday = datetime.combine(now.date() - timedelta(days=1), _EVER.timetz())
    key, stamp = f"races.{me.public_id}", (yesterday, me.audience_revision)
    then, known, old = caches["past"].get(key, (None, {}, {}))
    if then != stamp:
        known, old = {}, {}
    if new := [pk for pk in revisions if known.get(pk) != revisions[pk]]:
        old |= dict.fromkeys(new) | _count(me, new, _EVER, yesterday)
        caches["past"].set(key, (stamp, known | revisions, old))
    records = {pk: old[pk] for pk in revisions if old[pk]}
    for pk, (won, lost) in _count(me, revisions, yesterday, now).items():
        won_before, lost_before = records.get(pk, (0, 0))
        records[pk] = won_before + won, lost_before + lost
    return records


def _count(me: Player, friends: Collection[int], after: datetime, until: datetime) -> Records:
    """The rounds that ended between the two."""
    mine = Run.objects.filter(
        racer__player=me,
        round__deal__sealed_until__gt=after,
        round__deal__sealed_until__lte=until,
    )
    pairs = Run.objects.filter(pk__in=mine, round__runs__racer__player__in=list(friends)).alias(
        their_reach=F("round__runs__reached"),
        my_time=F("ms") / 1000,
        their_time=F("round__runs__ms") / 1000,
    )
    level = Q(reached=F("their_reach"))
    ahead = Q(reached__gt=F("their_reach")) | level & Q(my_time__lt=F("their_time"))
    behind = Q(reached__lt=F("their_reach")) | level & Q(my_time__gt=F("their_time"))
    rows = pairs.order_by().values_list("round__runs__racer__player")
    counted = rows.annotate(won=Count("pk", filter=ahead), lost=Count("pk", filter=behind))
    return {friend: (won, lost) for friend, won, lost in counted}
