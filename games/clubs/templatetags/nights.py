from datetime import timedelta

from django import template
from django.db.models import Q
from django.utils import timezone

from games.players.models import Player
from games.races.models import Race

register = template.Library()

# So that its weekday names it.
_AHEAD = timedelta(days=6)


@register.filter
def next_game_night(player: Player | None) -> Race | None:
    """One that they have a seat in, or their club's."""
    if player is None:
        return None
    seats, clubs = player.racers.values("race"), player.memberships.values("club")
    theirs = Race.objects.filter(Q(pk__in=seats) | Q(club_night__club__in=clubs), begun=0)
    now = timezone.now()
    return theirs.filter(hour__range=(now, now + _AHEAD)).order_by("hour").first()
