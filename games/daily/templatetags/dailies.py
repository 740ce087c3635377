from typing import Any

from django import template

from games.daily.days import FEATURED
from games.daily.models import today
from games.daily.streaks import streak
from games.players.models import Player
from games.rules.variants import VARIANTS

register = template.Library()


@register.simple_tag
def latest_daily(player: Player | None) -> dict[str, Any]:
    """The one that the player tried last, or else the featured one."""
    attempts = player.attempts.select_related("daily").order_by("-pk") if player else None
    latest = attempts.first() if attempts is not None else None
    variant = latest.daily.variant if latest else FEATURED
    return {
        "variant": VARIANTS[variant],
        "attempt": latest if latest and latest.daily.day == today() else None,
        "days": streak(player, variant).current,
    }
