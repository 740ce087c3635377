"""The win chance across a game, as lines of a picture, and where it went in all."""

from bisect import bisect_right
from typing import NamedTuple

from games.help.coach_review import turns_of
from games.help.models import CoachReview, Mistake

WIDTH, HEIGHT = 300, 100
# Each decision's width is shared between its moves and the card that they turn.
_PLAY_SHARE = 0.5


class Chart(NamedTuple):
    line: str
    """The points of a polyline."""
    costs: str
    """A path along the stretches of that line that mistakes made."""
    markers: list[tuple[Mistake, int, int]]
    start: int
    luck: int
    play: int
    """These three are whole points that add up to 100 for a win and 0 for a loss."""


def chart_of(review: CoachReview) -> Chart:
    turns = turns_of(review)
    step = WIDTH / (len(turns) - 1 + _PLAY_SHARE)

    def point(place: float, chance: float) -> tuple[int, int]:
        return round(place * step), round(HEIGHT * (1 - min(max(chance, 0), 1)))

    stretches = [
        (*point(n, turn.chance), *point(n + _PLAY_SHARE, turn.chance - turn.cost))
        for n, turn in enumerate(turns)
    ]
    last = turns[-1]
    result = round(last.chance - last.cost + last.luck)
    frames = [turn.frame for turn in turns]
    start, play = round(100 * turns[0].chance), -round(100 * sum(turn.cost for turn in turns))
    line = [f"{a},{b} {c},{d}" for a, b, c, d in stretches] + [f"{WIDTH},{point(0, result)[1]}"]
    faulted = [ends for ends, turn in zip(stretches, turns, strict=True) if turn.mistake]
    return Chart(
        " ".join(line),
        "".join(f"M{a} {b}L{c} {d}" for a, b, c, d in faulted),
        [
            (mistake, *stretches[max(0, bisect_right(frames, mistake.frame) - 1)][2:])
            for mistake in review.mistakes.all()
        ],
        start,
        100 * result - start - play,
        play,
    )


def was_a_mistake(review: CoachReview, number: int) -> bool:
    """Whether the history's entry of that number belongs to a decision that the coach faults."""
    return any(turn.mistake for turn in [t for t in turns_of(review) if t.frame < number][-1:])
