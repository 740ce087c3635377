from django import template
from django.http import HttpRequest

from games.notices.showing import Fold, waiting
from games.players.visitors import visitor_of

register = template.Library()


@register.simple_tag
def waiting_notices(request: HttpRequest) -> list[Fold]:
    return waiting(visitor_of(request))
