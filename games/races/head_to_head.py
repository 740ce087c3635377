"""How often a player has been placed ahead of each friend, and behind them."""

from collections.abc import Collection

from django.db.models import Count, F, Q
from django.utils import timezone

from games.races.models import Run


def race_records(me: int, friends: Collection[int]) -> dict[int, tuple[int, int]]:
    """Wins and losses in the rounds that are over, by the rule of `places.py`."""
    pairs = Run.objects.filter(
        racer__player=me,
        round__deal__sealed_until__lte=timezone.now(),
        round__runs__racer__player__in=friends,
    ).alias(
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
