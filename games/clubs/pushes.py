from games.clubs.news import CHAMPION, WINNER
from games.push.choices import Choice, Pushed

# A week closes at somebody's midnight.
PUSHED = [Pushed(kind, Choice.WINNERS, by_day=True) for kind in (WINNER, CHAMPION)]
