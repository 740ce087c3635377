from django import template
from django.http import HttpRequest

from games.players.models import Player
from games.players.visitors import visitor_of
from games.push.models import Refusal

register = template.Library()


@register.filter
def may_be_offered(player: Player | None) -> bool:
    return bool(player and not player.banned and not Refusal.objects.filter(player=player).exists())


@register.filter
def device(request: HttpRequest) -> str:
    """It changes with the browser's token, whose subscription has then ended."""
    found = visitor_of(request).device
    return found.token_hash[:8] if found else ""
