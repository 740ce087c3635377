"""Two chores, since only a race with a computer in it can have to wait for the pool."""

from functools import partial

from games.chores import Chore
from games.races.starting import attend_to_races

CHORES = [
    Chore("move races on", partial(attend_to_races, with_computers=False), every=0.25),
    Chore("move computers' races on", partial(attend_to_races, with_computers=True), every=0.5),
]
