"""Who is ahead in a race: whoever got furthest, and then whoever got there first."""

from collections.abc import Sequence

from games.races.models import Racer
from games.words import gettext


def place_of(racer: Racer, racers: Sequence[Racer]) -> int:
    return 1 + sum(other.result.order < racer.result.order for other in racers)


def ordinal(place: int) -> str:
    first_three = {1: gettext("1st"), 2: gettext("2nd"), 3: gettext("3rd")}
    return first_three.get(place) or gettext("{number}th", number=place)


def is_settled(racer: Racer) -> bool:
    """Whether their place can change no more. Those who finish later are placed later."""
    return racer.race.state == "over" or racer.result.won


def has_won(racer: Racer, racers: Sequence[Racer]) -> bool:
    """A dead heat has no winner."""
    ahead = all(racer.result.order < other.result.order for other in racers if other != racer)
    return ahead and racer.result.reached > 0 and is_settled(racer)


def series_wins(racer: Racer, racers: Sequence[Racer]) -> int:
    """In this race and those that it is a rematch of."""
    return racer.earlier_wins + has_won(racer, racers)
