"""How often a player has been ranked above each friend, and below them."""

from collections.abc import Collection

from django.db.models import Count, F, FilteredRelation, Q
from django.utils import timezone

from games.daily.models import Attempt


def daily_records(me: int, friends: Collection[int]) -> dict[int, tuple[int, int]]:
    """Wins and losses on the days that both played and finished, by `Result.order`."""
    own = Q(daily__attempts__player=me, daily__attempts__listed=True)
    shared = Attempt.objects.filter(player__in=friends, listed=True).alias(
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
