"""How long hints and reviews take, and what a saturated solver does to a move's latency.

Run it alone on the machine: python -m tests.bench.help
"""

import random
import re
import statistics
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor

from games.rules import deal
from games.solver import Verdict, solve
from tests.bench.rig import NO_LIMITS
from tests.remote import Remote
from tests.server import Server
from tests.variants import FAMILY

GAMES_A_VARIANT, CROWD = 10, 30
ROUNDS, MOVES_A_ROUND = 6, 100


def timed(action, *arguments):
    start = time.perf_counter()
    reply = action(*arguments)
    return time.perf_counter() - start, reply


def summary(name, seconds, target):
    ordered = sorted(seconds)
    within = sum(each <= target for each in ordered) / len(ordered)
    print(
        f"{name}: {len(ordered)} asked, median {statistics.median(ordered) * 1e3:.0f} ms, "
        f"95th percentile {ordered[int(0.95 * len(ordered))] * 1e3:.0f} ms, "
        f"{within:.1%} within {target * 1e3:.0f} ms"
    )


def winnable_number(variant, chance):
    while solve(deal(variant, number := chance.randrange(10**7)), 0.3).verdict != Verdict.WINNABLE:
        pass
    return number


def fallible_move(position, chance):
    """Turn a card or send one home if that is possible, as a casual player does."""
    moves = [move for move in position.legal_moves() if move.card not in position.home_tops()]
    turning = {column.up[0] for column in position.columns if column.down}
    keen = [move for move in moves if move.card in turning or move.to == "F"]
    return chance.choice(keen or moves) if moves else None


def hints_and_reviews(server):
    """Hints are asked every fifth move and never followed, so nearly each is a fresh search."""
    chance, player = random.Random(1), Remote(server)
    hints, reviews, exact = [], [], 0
    for variant in FAMILY * GAMES_A_VARIANT:
        number = winnable_number(variant, chance)
        position = deal(variant, number)
        player.open(f"/{variant}/{number}")
        for count in range(40):
            if count % 5 == 0:
                seconds, reply = timed(player.post, f"{player.address}/hint")
                assert "data-move" in reply.text or "No hint" in reply.text, reply.text
                hints.append(seconds)
            if not (move := fallible_move(position, chance)):
                break
            player.play(str(move))
            position = position.play(move)
        player.play("resign")
        seconds, reply = timed(player.review)
        reviews.append(seconds)
        exact += bool(re.search("lost the game|could still be won", reply.text))
    summary("Hints", hints, 0.3)
    summary("Reviews", reviews, 5)
    print(f"Reviews with an exact answer: {exact} of {len(reviews)}")


def a_crowd_of_reviews(server):
    """Thirty open their reviews at the same moment, while one more asks for hint after hint."""
    chance, crowd, asker = random.Random(2), [Remote(server) for _ in range(CROWD)], Remote(server)
    for player in crowd:
        position = deal("yukon", number := winnable_number("yukon", chance))
        player.open(f"/yukon/{number}")
        for _ in range(40):
            if move := fallible_move(position, chance):
                player.play(str(move))
                position = position.play(move)
        player.play("resign")
    asker.open("/yukon/743")

    def hint():
        seconds, reply = timed(asker.post, f"{asker.address}/coach")
        assert "data-move" in reply.text, reply.text
        time.sleep(0.1)
        return seconds

    summary("Hints with no review under way", [hint() for _ in range(30)], 0.3)
    with ThreadPoolExecutor(CROWD) as threads:
        opened, hints = [threads.submit(timed, each.review, "coach") for each in crowd], []
        while not all(each.done() for each in opened):
            hints.append(hint())
    waits, replies = zip(*(each.result() for each in opened), strict=True)
    shown = sum("It began at" in reply.text for reply in replies)
    print(f"Of {CROWD} reviews at once, {shown} appeared, the last after {max(waits):.1f} s")
    summary("Those reviews", waits, 5)
    summary("Hints in their midst", hints, 0.3)


def latency_under_load(server):
    player = Remote(server)
    player.open("/yukon/1")
    player.play("5C-7")
    # The deal that takes the solver longest among some hundreds keeps its processes flat out.
    hard = max(range(1, 600), key=lambda number: solve(deal("yukon", number), 0.5).seconds)
    stop = threading.Event()

    def keep_busy():
        caller = Remote(server)
        while not stop.is_set():
            caller.open(f"/solve?game={hard}")

    def moves():
        return [timed(player.play, word)[0] for word in ["undo", "redo"] * (MOVES_A_ROUND // 2)]

    idle, busy = [], []
    for _ in range(ROUNDS):
        idle += moves()
        stop.clear()
        callers = [threading.Thread(target=keep_busy) for _ in range(3)]
        for caller in callers:
            caller.start()
        busy += moves()
        stop.set()
        for caller in callers:
            caller.join()
    calm, loaded = statistics.median(idle), statistics.median(busy)
    print(
        f"Median move: {calm * 1e3:.2f} ms idle, {loaded * 1e3:.2f} ms with the pool saturated, "
        f"ratio {loaded / calm:.2f}"
    )


def main():
    with tempfile.TemporaryDirectory() as folder:
        server = Server(
            folder, env=NO_LIMITS | {"YUKON_SOLVER_WORKERS": ""}, real_clock=True
        ).prepare()
        with server:
            server.wait_for_solver()
            hints_and_reviews(server)
            a_crowd_of_reviews(server)
            latency_under_load(server)


if __name__ == "__main__":
    main()
