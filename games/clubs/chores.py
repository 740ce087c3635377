from games.clubs.weeks import catch_up_all
from games.site.chores import Chore

CHORES = [Chore("close the clubs' weeks", catch_up_all, every=60, first=5)]
