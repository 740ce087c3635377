from games.chores import Chore
from games.daily.par import set_a_par
from games.daily.passing import tell_of_results

CHORES = [
    Chore("tell friends of new results", tell_of_results, every=0.5),
    Chore("set a par", set_a_par, every=2),
]
