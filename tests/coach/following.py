"""Whole games of hints, and pairs of lines, with each claim put to `checking.py`."""

from collections import Counter
from functools import cache

from games import coach
from games.coach.contrasts import contrast
from games.coach.plans import fair_plan, plan_of, rest_of
from games.coach.reasons import hint, way_to_win
from games.rules import Visible
from games.rules.automatic import with_safe_moves
from games.solver import solve
from tests.coach import checking
from tests.coach.tables import along

advise = cache(coach.advise)


class Tally:
    def __init__(self):
        self.answers, self.named, self.kinds, self.false = 0, 0, Counter(), []

    def add(self, position, claims, false, named):
        self.answers, self.named = self.answers + 1, self.named + named
        self.kinds.update(claim.kind for claim in claims)
        self.false += [(position, claim) for claim in false]

    def add_game(self, start, hints, entries):
        """Each hint is held to what then happened, so a plan that changes makes it false."""
        future, met = checking.events(start, entries), set()
        for number, claims in enumerate(hints):
            rest = [it._replace(after=it.after - number) for it in future if it.after >= number]
            position = rest[0].was
            assert Visible.of(position) not in met, "the hints have gone in a circle"
            met.add(Visible.of(position))
            hidden = checking.unseen(position)
            false = checking.false_of_a_move(claims, rest)
            false += [claim for claim in claims if claim.cards & hidden]
            self.add(position, claims, false, checking.names_something(claims))

    def follow(self, start, safe_moves, peeks=False):
        """Returns the last position."""
        position, plan, hints, entries = start, [], [], []
        while plan := rest_of(plan, position) or _plan(position, safe_moves, peeks):
            move = plan[0].move
            hints.append(hint(plan))
            entries.append(with_safe_moves(position, move) if safe_moves else [move])
            position = checking.events(position, entries[-1:])[-1].now
        self.add_game(start, hints, entries)
        return position

    def along(self, start, line, claims_at=way_to_win):
        """What is said at each table of a line that is shown as it was found."""
        for index, position in enumerate(along(start, line[:-1])):
            claims = claims_at(position, line[index:])
            false = checking.false_of_a_line(claims, position, line[index:])
            self.add(position, claims, false, checking.names_something(claims))

    def compare(self, position, better, worse):
        claims = contrast(Visible.of(position), better, worse)
        false = checking.false_of_two_lines(claims, position, better, worse)
        false += [claim for claim in claims if claim.cards & checking.unseen(position)]
        self.add(position, claims, false, any(claim.cards or claim.column for claim in claims))


def wandering(position, chance):
    """Random moves as far as a new card: no line that a person tries is more aimless."""
    line, hidden = [], checking.unseen(position)
    while len(line) < 30 and checking.unseen(position) == hidden and position.legal_moves():
        line.append(chance.choice(position.legal_moves()))
        position = position.play(line[-1])
    return tuple(line)


def _plan(position, safe_moves, peeks):
    if peeks:
        return rest_of(plan_of(position, solve(position, 2).moves, safe_moves), position)
    table = Visible.of(position)
    return rest_of(fair_plan(table, advise(table).moves, safe_moves), position)
