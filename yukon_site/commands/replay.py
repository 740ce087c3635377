"""Check a record and print its last position."""

import argparse
import json

from games.rules import Record
from games.rules.layouts import format_columns
from yukon_site.commands.record_files import last_positions


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a record, or - for standard input")
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(arguments: argparse.Namespace) -> None:
    [position] = last_positions([arguments.file])
    legal = [str(move) for move in position.legal_moves()]
    if arguments.json:
        columns = format_columns(position)
        summary = {"columns": columns, "home": position.home, "won": position.won, "legal": legal}
        if position.variant.has_stock:
            piles = {"stock": position.stock, "waste": position.waste}
            summary |= {key: " ".join(map(str, cards)) for key, cards in piles.items()}
        print(json.dumps(summary))
        return
    # The summary is a comment, so the whole output is a record again.
    state = f"{position.home} of 52 cards home; legal moves: {' '.join(legal) or 'none'}"
    print(f"{Record(position)}# {'won' if position.won else state}")
