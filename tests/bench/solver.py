"""The solver beside KPat's, on the same deals: `python -m tests.bench.solver [--variant V]`.

The two take turns, ten deals at a time, so that other load on the machine meets both alike.
Exits with status 1 if a target is missed or a verdict contradicts what is known.
"""

import argparse
import os
import re
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from games.rules import Card, Position
from games.rules.position import Column
from games.rules.variants import VARIANTS
from games.solver import Verdict, solve, warm_up
from tests.reference import REFERENCE_DIR, position_of, reference

LIMIT = 1.0
MIN_DECIDED, MAX_TIME_RATIO = 0.97, 0.1
TURN = 10
KPAT = shutil.which("kpat") or shutil.which("kpat", path="/usr/games")
KPAT_GAMES = {"yukon": "10", "klondike": "18", "klondike3": "18"}
KPAT_VERDICTS = {"won": Verdict.WINNABLE, "lost": Verdict.UNWINNABLE, "unknown": Verdict.UNKNOWN}


@dataclass
class Tally:
    verdicts: dict[int, Verdict] = field(default_factory=dict)
    seconds: dict[int, float] = field(default_factory=dict)
    cpu: float = 0.0

    def decided_in_time(self):
        decided = [n for n, verdict in self.verdicts.items() if verdict != Verdict.UNKNOWN]
        return sum(self.seconds[n] <= LIMIT for n in decided) / len(self.verdicts)

    def total(self, limit=float("inf")):
        return sum(min(seconds, limit) for seconds in self.seconds.values())

    def __str__(self):
        counts = Counter(self.verdicts.values())
        return (
            f"{self.decided_in_time():7.2%} decided within {LIMIT:g} s; "
            f"{', '.join(f'{counts[verdict]} {verdict}' for verdict in Verdict)}; "
            f"median {statistics.median(self.seconds.values()) * 1000:.1f} ms; "
            f"total {self.total():.2f} s ({self.total(LIMIT):.2f} s if cut off at {LIMIT:g} s a "
            f"deal); CPU {self.cpu:.2f} s"
        )


def kpat_deal(number, variant="yukon"):
    """KPat's deal: the short shuffle, dealt in rows from left to right, skipping full columns."""
    deck = [Card(rank, suit) for rank in range(1, 14) for suit in "CDHS"]
    state = number
    for i in range(51, 0, -1):
        state = (214013 * state + 2531011) % 2**31
        j = (state >> 16) % (i + 1)
        deck[i], deck[j] = deck[j], deck[i]
    heights = [down + up for down, up in enumerate(VARIANTS[variant].dealt_face_up)]
    piles = [[] for _ in heights]
    for row in range(max(heights)):
        for pile, height in zip(piles, heights, strict=True):
            if row < height:
                pile.append(deck.pop())
    columns = (Column(tuple(pile[:n]), tuple(pile[n:])) for n, pile in enumerate(piles))
    return Position(VARIANTS[variant], tuple(columns), stock=tuple(reversed(deck)))


def run_ours(variant, numbers, tally):
    for number in numbers:
        position = kpat_deal(number, variant)
        cpu, start = time.process_time(), time.perf_counter()
        tally.verdicts[number] = solve(position, LIMIT).verdict
        tally.seconds[number] = time.perf_counter() - start
        tally.cpu += time.process_time() - cpu


def run_kpat(variant, numbers, tally):
    """KPat's own timing of each deal is used, which leaves out its start. Its CPU time does not."""
    command = [KPAT, "--solve", KPAT_GAMES[variant]]
    command += ["--start", str(numbers[0]), "--end", str(numbers[-1])]
    cpu = children_cpu()
    with tempfile.TemporaryDirectory() as home:
        settings = {"QT_QPA_PLATFORM": "offscreen", "HOME": home, "XDG_RUNTIME_DIR": home}
        # Its command line cannot choose how many cards are drawn.
        settings["XDG_CONFIG_HOME"] = home
        draws_one = str(VARIANTS[variant].draw == 1).lower()
        Path(home, "kpatrc").write_text(f"[General Settings]\nKlondikeEasy={draws_one}\n")
        done = subprocess.run(
            command, env=os.environ | settings, capture_output=True, text=True, check=True
        )
    tally.cpu += children_cpu() - cpu
    for number, word, ms in re.findall(r"(\d+) (\w+) \((\d+) ms\)", done.stdout + done.stderr):
        tally.verdicts[int(number)] = KPAT_VERDICTS[word]
        tally.seconds[int(number)] = int(ms) / 1000


def children_cpu():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def compare(title, numbers, known, variant="yukon"):
    """Print both solvers' figures on these deals, and return what went wrong."""
    ours, kpat = Tally(), Tally()
    for start in range(0, len(numbers), TURN):
        run_ours(variant, numbers[start : start + TURN], ours)
        if KPAT:
            run_kpat(variant, numbers[start : start + TURN], kpat)
    print(f"{title}: KPat's deals {numbers[0]} to {numbers[-1]}\n  ours {ours}")
    # KPat's losses are not proofs: it takes no card back, and always sends Twos home.
    wins = {n: verdict for n, verdict in kpat.verdicts.items() if verdict == Verdict.WINNABLE}
    faults = [
        f"deal {n} is {verdict}, but we call it {ours.verdicts[n]}"
        for n, verdict in (known | wins).items()
        if ours.verdicts[n] not in (verdict, Verdict.UNKNOWN)
    ]
    if ours.decided_in_time() < MIN_DECIDED:
        faults.append(f"under {MIN_DECIDED:.0%} decided")
    if KPAT:
        slow = compare_times(ours, kpat)
        faults += slow if variant == "yukon" else []
    return [f"{title}: {fault}" for fault in faults]


def compare_times(ours, kpat):
    assert kpat.verdicts.keys() == ours.verdicts.keys(), "KPat did not answer every deal"
    ratio, cpu_ratio = ours.total() / kpat.total(), ours.cpu / kpat.cpu
    missed = [
        n
        for n, verdict in kpat.verdicts.items()
        if (verdict, ours.verdicts[n]) == (Verdict.UNWINNABLE, Verdict.WINNABLE)
    ]
    print(f"  KPat {kpat}\n  ours takes {ratio:.2%} of KPat's time, {cpu_ratio:.2%} of its CPU")
    print(f"  won by ours and called lost by KPat: {missed or 'none'}", flush=True)
    return ["over a tenth of KPat's time"] if max(ratio, cpu_ratio) > MAX_TIME_RATIO else []


def compare_on_reference():
    if not (REFERENCE_DIR / "solver-set.jsonl").exists():
        print("Skipping the reference set: set YUKON_REFERENCE_DIR to its folder.")
        return []
    rows = reference("solver-set.jsonl")
    assert all(position_of(row) == kpat_deal(row["kpat_deal"]) for row in rows)
    known = {row["kpat_deal"]: Verdict(row["known"]) for row in rows if row["known"]}
    return compare("Reference set", [row["kpat_deal"] for row in rows], known)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--start", type=int, default=20_001, help="the first fresh deal")
    parser.add_argument("--fresh", type=int, default=300, help="how many fresh deals")
    parser.add_argument("--variant", choices=KPAT_GAMES, default="yukon")
    arguments = parser.parse_args()
    if not KPAT:
        print("KPat is not installed, so only our solver is timed.")
    warm_up()
    faults = compare_on_reference() if arguments.variant == "yukon" else []
    if arguments.fresh > 0:
        fresh = range(arguments.start, arguments.start + arguments.fresh)
        faults += compare("Fresh deals", fresh, {}, arguments.variant)
    print("\n".join(faults) or "Every target that was measured is met.")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
