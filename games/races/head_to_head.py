"""How often a player has been placed ahead of each friend, and behind them."""

from collections.abc import Collection

from django.db.models import Count, F, FilteredRelation, Q
from django.db.models.functions import Coalesce
from django.utils import timezone

from games.races.models import Racer


def race_records(me: int, friends: Collection[int]) -> dict[int, tuple[int, int]]:
    """Wins and losses in the races that are over, by the rule of `places.py`."""
    seats = Racer.objects.filter(
        race__racers__player=me, race__deal__sealed_until__lte=timezone.now()
    )
    seats = Racer.objects.filter(player__in=friends, race__in=seats.values("race")).alias(
        mine=FilteredRelation("race__racers", condition=Q(race__racers__player=me)),
        my_home=Coalesce("mine__game__score", 0),
        their_home=Coalesce("game__score", 0),
        my_time=F("mine__game__score_ms") / 1000,
        their_time=F("game__score_ms") / 1000,
    )
    level = Q(my_home=F("their_home"))
    ahead = Q(my_home__gt=F("their_home")) | level & Q(my_time__lt=F("their_time"))
    behind = Q(my_home__lt=F("their_home")) | level & Q(my_time__gt=F("their_time"))
    rows = seats.order_by().values_list("player")
    counted = rows.annotate(won=Count("pk", filter=ahead), lost=Count("pk", filter=behind))
    return {friend: (won, lost) for friend, won, lost in counted}
