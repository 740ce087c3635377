from games.chores import Chore
from games.rated.scoring import score_due_games

CHORES = [Chore("rate finished games", score_due_games, every=0.5)]
