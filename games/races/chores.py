"""Two chores, since only a race with a computer in it can have to wait for the pool."""

from games.chores import Chore
from games.races.starting import attend_to_races


def _attend_to_people() -> None:
    attend_to_races(with_computers=False)


def _attend_to_computers() -> None:
    attend_to_races(with_computers=True)


CHORES = [
    Chore("move races on", _attend_to_people, every=0.25),
    Chore("move computers' races on", _attend_to_computers, every=0.5),
]
