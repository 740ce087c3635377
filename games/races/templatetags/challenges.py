"""How a result and a profile show who took a game on, without knowing of challenges."""

from django import template
from django.http import HttpRequest

from games.play.models import Game
from games.players.visitors import visitor_of
from games.races import challenges
from games.races.models import Challenge

register = template.Library()


@register.simple_tag
def taken_on(request: HttpRequest, rival: Game | None) -> list[tuple[Challenge, bool]]:
    return challenges.taken_on(visitor_of(request), rival or None)
