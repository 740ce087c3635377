"""Each day's deal. Whoever asks first creates it."""

from datetime import date, timedelta

from django.utils import timezone

from games import rates
from games.daily.models import GRACE, Daily, end_of, today
from games.players.visitors import Visitor
from games.supply.first_deals import find_secret_deal
from games.supply.shelves import SECRET_SUPPLY, secret_deals, take_secret_deal
from games.transactions import lock_until_commit, writing

FEATURED = "yukon"
LOOK_BACK = timedelta(days=366)
"""How far back a day on which nobody played can still be given a deal."""


def todays_daily(variant: str) -> Daily | None:
    """None until a deal is proved."""
    if daily := stored_daily(variant, today()):
        return daily
    find_secret_deal(variant)
    return _create(variant, today())


def stored_daily(variant: str, day: date) -> Daily | None:
    return Daily.objects.select_related("deal").filter(day=day, variant=variant).first()


def is_missable(day: date) -> bool:
    return today() - LOOK_BACK <= day < today()


def missed_daily(visitor: Visitor, variant: str, day: date) -> Daily | None:
    """For practice. None while the supply is low, since today's daily and races come first."""
    if secret_deals(variant).count() <= SECRET_SUPPLY // 4:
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
        deal.sealed_until = end_of(day) + GRACE if day >= today() else timezone.now()
        deal.save()
        return Daily.objects.create(day=day, variant=variant, deal=deal)
