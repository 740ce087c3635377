"""The win chance across a game, as lines of a picture."""

from bisect import bisect_right
from typing import NamedTuple

from games.help.coach_review import turns_of
from games.help.models import CoachReview, Mistake
from games.play.models import Game

WIDTH, HEIGHT = 300, 100
# Each decision's width is shared between its moves and the card that they turn.
_PLAY_SHARE = 0.5


class Chart(NamedTuple):
    line: str
    """The points of a polyline."""
    costs: str
    """A path along the stretches of that line that mistakes made."""
    markers: list[tuple[Mistake, int, int]]
    start: float


def chart_of(review: CoachReview) -> Chart:
    turns = turns_of(review)
    step = WIDTH / (len(turns) - 1 + _PLAY_SHARE)

    def point(place: float, chance: float) -> tuple[int, int]:
        return round(place * step), round(HEIGHT * (1 - min(max(chance, 0), 1)))

    stretches = [
        (*point(n, turn.chance), *point(n + _PLAY_SHARE, turn.chance - turn.cost))
        for n, turn in enumerate(turns)
    ]
    result = review.game.status == Game.Status.WON
    frames = [turn.frame for turn in turns]
    line = [f"{a},{b} {c},{d}" for a, b, c, d in stretches] + [f"{WIDTH},{point(0, result)[1]}"]
    faulted = [ends for ends, turn in zip(stretches, turns, strict=True) if turn.mistake]
    return Chart(
        " ".join(line),
        "".join(f"M{a} {b}L{c} {d}" for a, b, c, d in faulted),
        [
            (mistake, *stretches[max(0, bisect_right(frames, mistake.frame) - 1)][2:])
            for mistake in review.mistakes.all()
        ],
        turns[0].chance,
    )


def was_a_mistake(review: CoachReview, number: int) -> bool:
    """Whether the history's entry of that number belongs to a decision that the coach faults."""
    return any(turn.mistake for turn in [t for t in turns_of(review) if t.frame < number][-1:])
