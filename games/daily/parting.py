"""Where the day's winner first played otherwise than the viewer."""

from typing import NamedTuple

from games.daily.models import Attempt
from games.play.kept_line import kept_line
from games.play.models import Game
from games.play.records import record_of
from games.players.circles import Circle

_MOST_TIED = 10


class Parting(NamedTuple):
    winner: Game
    entry: int
    """The place in the winner's history of the move that differs."""
    own_moves: int
    """The viewer's count of moves when the two tables were last the same."""
    stopped: bool
    """Whether the viewer made no move from there."""


def winner_over(attempt: Attempt, circle: Circle) -> Game | None:
    """One that came first, if the viewer may watch it and did not come first too."""
    field = attempt.daily.attempts.filter(listed=True).order_by("-reached", "moves", "ms", "pk")
    best = list(field.select_related("player", "game__deal")[:_MOST_TIED])
    first = (each for each in best if each.order == best[0].order < attempt.order)
    return next((each.game for each in first if circle.may_watch(each.player)), None)


def parting_of(own: Game, winner: Game) -> Parting | None:
    """Moves that were undone are left out. None if the winner made no other move."""
    line = kept_line(record_of(own))
    mine, counts = line.moves, line.counts
    for place, (entry, move) in enumerate(kept_line(record_of(winner)).moves):
        if place == len(mine):
            return Parting(winner, entry, counts[mine[-1][0]] if mine else 0, stopped=True)
        number, played = mine[place]
        if played != move:
            # An entry may have several moves, and the first of them may have been the same.
            same = sum(earlier == number for earlier, _ in mine[:place])
            return Parting(winner, entry, counts[number - 1] + same, stopped=False)
    return None
