"""Deals that the simulation knows how to win, with no compiled solver."""

from functools import cache

from games.solver.plain import find_win

# Each has a short win that sends cards home early. A number this long is on no page by chance.
SECRET = [
    10**19 + n
    for n in (
        *(788, 2236, 2755, 2882, 1812, 2084, 363, 593, 2030, 2060, 2798, 227, 1629, 1840, 1883),
        *(2229, 2662, 2953, 2417, 2852, 614, 1252, 2366, 2512, 743, 903, 945, 1260, 2344, 190),
    )
]
CASUAL = SECRET.pop()


@cache
def win_of(start):
    return find_win(start, 5000)
