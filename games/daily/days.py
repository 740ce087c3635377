"""Each day's deal. Whoever asks first creates it."""

from collections.abc import Callable
from datetime import date, timedelta

from games import rates
from games.daily.dates import unsealed_at
from games.daily.models import Daily
from games.players.visitors import Visitor
from games.supply.refill import wait_for_secret_deal
from games.supply.shelves import FEWEST_SECRETS, secret_deals, take_secret_deal
from games.transactions import lock_until_commit, writing

FEATURED = "yukon"
LOOK_BACK = timedelta(days=366)
"""How far back a day on which nobody played can still be given a deal."""

expectations: list[Callable[[Visitor], list[str]]] = []
"""Each gives the variants whose daily others count on a visitor to play, as their clubs do."""


def own_variant(visitor: Visitor) -> str:
    """The one that "the daily" means to them."""
    expected = [variant for variants_of in expectations for variant in variants_of(visitor)]
    if len(set(expected)) > 1 and visitor.player:
        tried = visitor.player.attempts.filter(daily__variant__in=expected).order_by("-pk")
        expected[:0] = tried.values_list("daily__variant", flat=True)[:1]
    return expected[0] if expected else FEATURED


def todays_daily(variant: str, today: date) -> Daily | None:
    """None until a deal is proved."""
    if daily := stored_daily(variant, today):
        return daily
    wait_for_secret_deal(variant)
    return _create(variant, today)


def stored_daily(variant: str, day: date) -> Daily | None:
    return Daily.objects.select_related("deal").filter(day=day, variant=variant).first()


def is_missable(day: date, today: date) -> bool:
    return today - LOOK_BACK <= day < today


def missed_daily(visitor: Visitor, variant: str, day: date) -> Daily | None:
    """For practice. None while the supply is low, since today's daily and races come first."""
    if secret_deals(variant).count() <= FEWEST_SECRETS:
        return None
    rates.spend("missed_days", visitor.address)
    return _create(variant, day)


def _create(variant: str, day: date) -> Daily | None:
    with writing():
        lock_until_commit(f"daily {variant}")
        if daily := stored_daily(variant, day):
            return daily
        deal = take_secret_deal(secret_deals(variant))
        if deal is None:
            return None
        deal.sealed_until = unsealed_at(day)
        deal.save()
        return Daily.objects.create(day=day, variant=variant, deal=deal)
