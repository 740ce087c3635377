"""How a result and a profile get a player's milestones."""

from typing import Any

from django import template

from games.milestones.finding import Past
from games.milestones.kinds import MILESTONES, reached_by
from games.milestones.reviewing import to_review
from games.milestones.telling import news_of
from games.players.models import Player

register = template.Library()
register.simple_tag(news_of)
register.filter(to_review)


@register.simple_tag
def past_of(player: Player) -> Past:
    return Past(player)


@register.simple_tag
def milestones_of(past: Past) -> dict[str, Any]:
    reached = reached_by(past)
    done = {each.milestone for each in reached}
    ahead = [each for each in MILESTONES if each not in done]
    return {"reached": reached[::-1], "ahead": ahead, "count": len(MILESTONES)}
