from typing import Any

from django import template

from games.daily.days import own_variant
from games.daily.streaks import streak
from games.players.visitors import Visitor
from games.rules.variants import VARIANTS

register = template.Library()


@register.simple_tag
def latest_daily(visitor: Visitor) -> dict[str, Any]:
    """The one that they tried last, or else their own."""
    player = visitor.player
    latest = player.attempts.select_related("daily").order_by("-pk").first() if player else None
    variant = latest.daily.variant if latest else own_variant(visitor)
    today = {"daily__variant": variant, "daily__day": visitor.today}
    return {
        "variant": VARIANTS[variant],
        "attempt": player.attempts.filter(**today).first() if player else None,
        "days": streak(player, variant, visitor.zone).current,
    }
