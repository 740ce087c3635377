"""Reminding those who asked for it, once in their evening, that a streak ends at midnight."""

from datetime import date, timedelta

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.urls import reverse
from django.utils import timezone

from games.daily.models import Attempt
from games.daily.streaks import streak
from games.notices.models import Notice
from games.notices.sending import store_notices
from games.players.changes import lock_players
from games.players.models import Player
from games.players.zones import end_of, today_in, zone_or_utc
from games.push.models import Subscription
from games.rules.variants import VARIANTS
from games.transactions import writing

REMINDER = "daily/reminder"
EVENING_HOURS = range(19, 22)
"""The later ones are for a server that was off."""
SHORTEST = 2
"""One day is only a try at a variant."""


def remind_of_streaks() -> None:
    subscribed = Subscription.objects.filter(streaks=True).values("device__player")
    asked = Player.objects.filter(pk__in=subscribed, banned=False)
    for zone in list(asked.values_list("zone", flat=True).distinct()):
        now = timezone.localtime(timezone=zone_or_utc(zone))
        if now.hour in EVENING_HOURS:
            today = now.date()
            untold = asked.filter(zone=zone).exclude(pk__in=_reminders(today).values("player"))
            for player in untold.filter(pk__in=_not_followed_up(today).values("player")):
                _remind(player, today)


def still_holds(notice: Notice) -> bool:
    player, details = notice.player, notice.details
    today = today_in(player.time_zone)
    days = _at_stake(player, today).get(details["variant"])
    return (today.isoformat(), days) == (details["day"], details["days"])


def _remind(player: Player, today: date) -> None:
    """Of the longest streak, if there are several."""
    if not (streaks := _at_stake(player, today)):
        return
    variant = max(sorted(streaks), key=streaks.__getitem__)
    with writing():
        if lock_players(player) and not _reminders(today).filter(player=player).exists():
            store_notices(
                [player.pk],
                REMINDER,
                sender=player,
                about=reverse("daily", args=[variant]),
                lasts=end_of(today, player.time_zone) - timezone.now(),
                unlisted=True,
                day=today.isoformat(),
                days=streaks[variant],
                variant=variant,
                title=VARIANTS[variant].name,
            )


def _at_stake(player: Player, today: date) -> dict[str, int]:
    """By variant, the streaks that a move today would keep."""
    open_ones = _not_followed_up(today).filter(player=player)
    variants = open_ones.values_list("daily__variant", flat=True)
    streaks = {variant: streak(player, variant, player.time_zone).current for variant in variants}
    return {variant: days for variant, days in streaks.items() if days >= SHORTEST}


def _not_followed_up(today: date) -> QuerySet[Attempt]:
    """Yesterday's, where today's has neither been played nor been thrown away."""
    settled = Attempt.objects.filter(
        Q(game__move_count__gt=0) | Q(over=True) | Q(listed=False),
        player=OuterRef("player"),
        daily__variant=OuterRef("daily__variant"),
        daily__day=today,
    )
    return Attempt.objects.filter(~Exists(settled), daily__day=today - timedelta(days=1))


def _reminders(day: date) -> QuerySet[Notice]:
    return Notice.objects.filter(kind=REMINDER, details__day=day.isoformat())
