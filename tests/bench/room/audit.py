"""Whether the site kept every move and point of a game night, by the guests' own account."""

import re
from collections import Counter

from tests.ops.load import stored_games


def check_moves_and_points(server, guests, whole_table):
    stored = stored_games(server)
    for guest in guests:
        for game, commands in guest.games.items():
            assert stored[game] == commands, f"{guest.name} made other moves in {game}"
    rows = server.sql("SELECT public_id, progress_ms FROM play_game")
    seconds = {f"/game/{public_id}": ms // 1000 for public_id, ms in rows}
    results = {
        guest.name: [
            (reached, -seconds[game])
            for game, reached in zip(guest.games, guest.reached, strict=True)
        ]
        for guest in guests
    }
    earned = Counter()
    for a_round in zip(*results.values(), strict=True):
        for name, result in zip(results, a_round, strict=True):
            earned[name] += 1 + sum(other < result for other in a_round)
    shown = re.findall(r'(?s)<li id="total-.*?(Guest \d+).*?(\d+) points?</span>', whole_table)
    assert {name: int(points) for name, points in shown} == earned, (shown, earned)
    return sum(map(len, stored.values())), earned.total()
