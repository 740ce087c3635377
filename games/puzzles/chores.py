from games.chores import Chore
from games.puzzles.choosing import keep_some_ready

CHORES = [Chore("find puzzles", keep_some_ready, every=15)]
