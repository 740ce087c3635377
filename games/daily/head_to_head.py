"""How often a player has been ranked above each friend, and below them."""

from collections.abc import Collection
from datetime import date

from django.core.cache import caches
from django.db.models import Count, F, FilteredRelation, Q, QuerySet
from django.utils import timezone

from games.daily.closed_days import Counted, dailies
from games.daily.models import Attempt, Daily
from games.players.models import Player

Records = dict[int, tuple[int, int]]


def daily_records(me: Player, friends: Collection[int]) -> Records:
    """Wins and losses on the days that both played and finished, by `Result.order`."""
    if not friends:
        return {}
    key, now = f"records.{me.public_id}", Counted.now()
    then, known, records = caches["past"].get(key, (now, set(), {}))
    if known:
        changed = then.changed([me.pk, *known])
        known = set() if me.pk in changed or then.before > now.before else known - changed
        records = {friend: records[friend] for friend in known & records.keys()}
    if known and then.before < now.before:
        records = _sum(records, _count(me.pk, known, dailies(then.before, now.before)))
    if new := set(friends) - known:
        records |= _count(me.pk, new, dailies(date.min, now.before))
    caches["past"].set(key, (now, known | new, records))
    records = _sum(records, _count(me.pk, friends, dailies(now.before)))
    return {friend: records[friend] for friend in friends if friend in records}


def _sum(earlier: Records, later: Records) -> Records:
    total = dict(earlier)
    for friend, (won, lost) in later.items():
        won_before, lost_before = total.get(friend, (0, 0))
        total[friend] = won_before + won, lost_before + lost
    return total


def _count(me: int, friends: Collection[int], days: QuerySet[Daily]) -> Records:
    own = Q(daily__attempts__player=me, daily__attempts__listed=True)
    shared = Attempt.objects.filter(daily__in=days, player__in=friends, listed=True).alias(
        mine=FilteredRelation("daily__attempts", condition=own),
        my_time=F("mine__ms") / 1000,
        their_time=F("ms") / 1000,
    )
    closed = Q(daily__deal__sealed_until__lte=timezone.now())
    shared = shared.filter(Q(over=True, mine__over=True) | closed, mine__isnull=False)

    def better(more: str, less: str) -> Q:
        faster = Q(moves=F("mine__moves"), **{f"my_time__{less}": F("their_time")})
        level = Q(reached=F("mine__reached")) & (Q(**{f"mine__moves__{less}": F("moves")}) | faster)
        return Q(**{f"mine__reached__{more}": F("reached")}) | level

    counted = shared.values_list("player").annotate(
        won=Count("pk", filter=better("gt", "lt")), lost=Count("pk", filter=better("lt", "gt"))
    )
    return {friend: (won, lost) for friend, won, lost in counted}
