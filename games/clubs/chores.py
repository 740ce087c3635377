from games.chores import Chore
from games.clubs.weeks import catch_up_all

CHORES = [Chore("close the clubs' weeks", catch_up_all, every=60, first=5)]
