"""Solve many deals, and report how often each variant can be won."""

import argparse
import json
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import closing
from pathlib import Path

from games.rules import deal
from games.rules.variants import VARIANTS, find_variant
from games.solver.chart import chart
from games.solver.study import Row, StudyFileError, resume, tally
from games.solver.winnability import Counts, shares_of
from yukon_site.commands import CommandError
from yukon_site.commands.batch_options import job_count
from yukon_site.commands.solve import deal_range, time_limit

MAX_DEALS = 10_000_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        nargs="?",
        type=Path,
        default=Path("study.csv"),
        metavar="FILE",
        help="the CSV to write, or to resume (default: study.csv)",
    )
    parser.add_argument(
        "--deals",
        type=deal_range,
        default="1000001-1010000",
        metavar="A-B",
        help="deal numbers (default: %(default)s)",
    )
    parser.add_argument(
        "--variant", action="append", metavar="V", help="may be repeated (default: all)"
    )
    parser.add_argument(
        "--seconds",
        type=time_limit,
        default=1.0,
        metavar="S",
        help="for each deal (default: 1); resume with more to retry the unknown ones",
    )
    parser.add_argument("--jobs", type=job_count, metavar="N", help="default: all cores")
    parser.add_argument("--counts", type=Path, metavar="FILE", help="also write the totals as JSON")
    parser.add_argument("--chart", type=Path, metavar="FILE", help="also draw them as SVG")


def run(arguments: argparse.Namespace) -> None:
    variants = [find_variant(text).key for text in arguments.variant or VARIANTS]
    if arguments.deals[MAX_DEALS:]:
        raise CommandError(f"--deals: a study takes at most {MAX_DEALS:,} deals a variant")
    try:
        rows = resume(arguments.file)
        counts = {variant: _study(variant, rows, arguments) for variant in dict.fromkeys(variants)}
        _report(counts, arguments)
    except StudyFileError as error:
        raise CommandError(f"{arguments.file}: {error}") from None
    except BrokenPipeError:
        raise
    except OSError as error:
        raise CommandError(f"{error.filename or arguments.file}: {error.strerror}") from None


def _study(variant: str, rows: dict[tuple[str, int], Row], arguments: argparse.Namespace) -> Counts:
    """Solve the deals that `rows` does not answer yet, and count the verdicts of all."""
    from games.solver.batches import solve_all, usable_cores

    limit = arguments.seconds
    numbers = [
        number
        for number in arguments.deals
        if (variant, number) not in rows or not rows[variant, number].answers(limit)
    ]
    positions = (deal(variant, number) for number in numbers)
    with (
        arguments.file.open("a", encoding="utf-8") as file,
        closing(solve_all(positions, limit, arguments.jobs or usable_cores())) as solving,
    ):
        progress = _with_progress(variant, numbers, len(arguments.deals))
        for number, solution in zip(progress, solving, strict=True):
            row = Row(
                variant, number, solution.verdict, len(solution.moves), solution.seconds, limit
            )
            rows[variant, number] = row
            print(row, file=file, flush=True)
    return tally((rows[variant, number] for number in arguments.deals), limit)


def _with_progress(variant: str, numbers: list[int], total: int) -> Iterator[int]:
    """`numbers`, with a count on standard error: one line on a terminal, a few in a log."""
    pause, end = (0.2, "\r") if sys.stderr.isatty() else (10.0, "\n")
    shown = -pause
    for done, number in enumerate(numbers, total - len(numbers)):
        if time.monotonic() - shown >= pause:
            shown = time.monotonic()
            print(f"{variant}: {done:,} of {total:,} deals", end=end, file=sys.stderr, flush=True)
        yield number
    print(f"{variant}: {total:,} of {total:,} deals", file=sys.stderr)


def _report(counts: Mapping[str, Counts], arguments: argparse.Namespace) -> None:
    studied = {variant: shares_of(counted) for variant, counted in counts.items()}
    print(f"{'variant':8} {'deals':>10} {'winnable':>9} unwinnable {'unknown':>8}  95% interval")
    for variant, shares in studied.items():
        print(
            f"{variant:8} {shares.deals:10,} {shares.winnable:9.2%} {shares.unwinnable:10.2%} "
            f"{shares.unknown:8.2%}  {shares.low:.2%} to {shares.high:.2%}"
        )
    if arguments.counts:
        totals = {variant: counted._asdict() for variant, counted in counts.items()}
        arguments.counts.write_text(json.dumps(totals, indent=2) + "\n", encoding="utf-8")
    if arguments.chart:
        arguments.chart.write_text(chart(studied), encoding="utf-8")
