"""Say whether deals or saved games can be won, and how."""

import argparse
import json
import math
from contextlib import closing

from games.rules import NotationError, deal
from games.rules.deals import parse_deal_number
from games.rules.errors import quoted
from games.rules.moves import format_moves
from games.rules.variants import find_variant
from games.solver import Solution, Verdict
from yukon_site.commands import CommandError
from yukon_site.commands.batch_options import FILE_HELP, add_batch_options
from yukon_site.commands.record_files import last_positions


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="*", metavar="FILE", help=FILE_HELP)
    parser.add_argument("--deals", type=deal_range, metavar="A-B", help="deal numbers, or just one")
    parser.add_argument(
        "--seconds", type=time_limit, default=1.0, metavar="S", help="for each input (default: 1)"
    )
    add_batch_options(parser)


def run(arguments: argparse.Namespace) -> None:
    from games.solver.batches import solve_all

    if bool(arguments.files) == bool(arguments.deals):
        raise CommandError("solve takes either files or --deals A-B")
    variant = find_variant(arguments.variant).key
    if arguments.deals:
        names = (f"deal {number}" for number in arguments.deals)
        positions = (deal(variant, number) for number in arguments.deals)
        solving = solve_all(positions, arguments.seconds, arguments.jobs)
    else:
        names = arguments.files
        read = last_positions(arguments.files, variant)
        solving = solve_all(read, arguments.seconds, arguments.jobs)
    with closing(solving):
        for name, solution in zip(names, solving, strict=True):
            print(_as_json(solution) if arguments.json else _as_text(name, solution), flush=True)


def _as_json(solution: Solution) -> str:
    moves = [str(move) for move in solution.moves]
    seconds = round(solution.seconds, 6)
    return json.dumps({"verdict": solution.verdict, "moves": moves, "seconds": seconds})


def _as_text(name: str, solution: Solution) -> str:
    line = f"{name}: {solution.verdict} ({solution.seconds:.3f} s)"
    if solution.verdict == Verdict.UNKNOWN:
        return f"{line}; more --seconds may settle it"
    if solution.verdict == Verdict.WINNABLE:
        return f"{line}: {format_moves(solution.moves) or 'already won'}"
    return line


def deal_range(text: str) -> range:
    start, dash, end = text.replace("–", "-").partition("-")
    try:
        first, last = parse_deal_number(start), parse_deal_number(end if dash else start)
    except NotationError as error:
        raise argparse.ArgumentTypeError(f"write a range like 1-100; {error}") from None
    if first > last:
        raise argparse.ArgumentTypeError(f"{first} comes after {last}; put the lower number first")
    return range(first, last + 1)


def time_limit(text: str) -> float:
    try:
        if 0 < float(text) < math.inf:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{quoted(text)} is not a number of seconds above 0")
