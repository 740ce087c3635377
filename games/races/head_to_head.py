"""How often a player has been placed ahead of each friend, and behind them."""

from collections.abc import Collection

from django.db.models import Case, Count, F, FilteredRelation, Q, When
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
        my_reach=Coalesce(_best("mine__game"), 0),
        their_reach=Coalesce(_best("game"), 0),
        my_time=_best("mine__game", "_ms") / 1000,
        their_time=_best("game", "_ms") / 1000,
    )
    level = Q(my_reach=F("their_reach"))
    ahead = Q(my_reach__gt=F("their_reach")) | level & Q(my_time__lt=F("their_time"))
    behind = Q(my_reach__lt=F("their_reach")) | level & Q(my_time__gt=F("their_time"))
    rows = seats.order_by().values_list("player")
    counted = rows.annotate(won=Count("pk", filter=ahead), lost=Count("pk", filter=behind))
    return {friend: (won, lost) for friend, won, lost in counted}


def _best(game: str, part: str = "") -> Case:
    """A field of `Game.result`."""
    by_home = When(race__deal__by_home=True, then=F(f"{game}__score{part}"))
    return Case(by_home, default=F(f"{game}__progress{part}"))
