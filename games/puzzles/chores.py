from games.puzzles.choosing import keep_some_ready
from games.site.chores import Chore

CHORES = [Chore("find puzzles", keep_some_ready, every=15)]
