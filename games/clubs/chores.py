from games.chores import Chore
from games.clubs.history import settle_all
from games.clubs.weeks import catch_up_all

CHORES = [
    Chore("close the clubs' weeks", catch_up_all, every=60, first=5),
    Chore("settle the clubs' changed weeks", settle_all, every=60, first=5),
]
