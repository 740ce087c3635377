from games.chores import Chore
from games.clubs.history import settle_all
from games.clubs.nights import make_nights
from games.clubs.weeks import catch_up_all

CHORES = [
    Chore("close the clubs' weeks", catch_up_all, every=60, first=5),
    Chore("settle the clubs' changed weeks", settle_all, every=60, first=5),
    Chore("make the clubs' next game nights", make_nights, every=60, first=5),
]
