"""The options of the commands that answer for many games at once."""

import argparse

from games.rules.errors import quoted
from games.rules.variants import VARIANTS

FILE_HELP = "a record or a layout, or - for standard input"
MAX_JOBS = 256


def add_batch_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--variant",
        default="yukon",
        metavar="V",
        help=f"{', '.join(VARIANTS)}; a file that names its own variant keeps it",
    )
    parser.add_argument(
        "--jobs", type=job_count, default=1, metavar="N", help="processes to use (default: 1)"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")


def job_count(text: str) -> int:
    if text.isdecimal() and 1 <= int(text) <= MAX_JOBS:
        return int(text)
    raise argparse.ArgumentTypeError(f"{quoted(text)} is not a whole number from 1 to {MAX_JOBS}")
