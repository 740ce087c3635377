"""From what a player sees to the coach's advice."""

from games.coach.analyst import Analyst
from games.coach.chances import stated
from games.coach.circles import without_circles
from games.coach.results import Advice
from games.coach.stretches import hidden
from games.rules import Visible


def advise(table: Visible, proved: bool) -> Advice:
    value, moves = without_circles(table, Analyst(table.variant).best)
    return Advice(stated(table.variant.key, value, hidden(table), proved), moves)
