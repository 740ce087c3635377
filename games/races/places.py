"""Who is ahead in a round, and the points for it: furthest first, and then soonest there."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence

from games.races.models import Run
from games.words import gettext

Order = tuple[int, ...]
"""Lower is better."""


def points(orders: Iterable[Order]) -> dict[Order, int]:
    """For those who played: one for playing, and one for each of the others that they beat."""
    ranked = sorted(orders)
    return {order: 1 + len(ranked) - bisect_right(ranked, order) for order in ranked}


def place_of(run: Run, runs: Sequence[Run]) -> int:
    order = run.result.order
    return 1 + sum(other.result.order < order for other in runs)


def ordinal(place: int) -> str:
    first_three = {1: gettext("1st"), 2: gettext("2nd"), 3: gettext("3rd")}
    twenties = {
        1: gettext("{number}st", number=place),
        2: gettext("{number}nd", number=place),
        3: gettext("{number}rd", number=place),
    }
    special = first_three.get(place) or (place > 20 and twenties.get(place % 10))
    return special or gettext("{number}th", number=place)


def is_settled(run: Run) -> bool:
    """Whether its place can change no more. Those who finish later are placed later."""
    return run.round.state == "over" or run.result.won


def has_won(run: Run, runs: Sequence[Run]) -> bool:
    """A dead heat has no winner."""
    ahead = all(run.result.order < other.result.order for other in runs if other != run)
    return ahead and run.result.reached > 0 and is_settled(run)
