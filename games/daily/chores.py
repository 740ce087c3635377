from games.chores import Chore
from games.daily.par import set_a_par
from games.daily.passing import tell_of_results
from games.daily.reminders import remind_of_streaks

CHORES = [
    Chore("tell friends of new results", tell_of_results, every=0.5),
    Chore("set a par", set_a_par, every=2),
    Chore("remind players of their streaks", remind_of_streaks, every=300, first=30),
]
