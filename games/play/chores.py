from games.chores import Chore
from games.play.timekeeping import attend_to_due_games

CHORES = [Chore("move computers and end timed games", attend_to_due_games, every=0.25)]
