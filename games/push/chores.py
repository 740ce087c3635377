from games.chores import Chore
from games.push.delivering import EVERY_SECONDS, send_due_pushes

CHORES = [Chore("send notifications", send_due_pushes, every=EVERY_SECONDS)]
