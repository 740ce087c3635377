from games.chores import Chore
from games.players.presence import renew_for_sockets

CHORES = [Chore("note who is online", renew_for_sockets, every=1)]
