from games.players.presence import renew_for_sockets
from games.site.chores import Chore

CHORES = [Chore("note who is online", renew_for_sockets, every=1)]
