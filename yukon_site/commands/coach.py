"""Give the best line and the win chance, seeing only the face-up cards."""

import argparse
import json
from contextlib import closing

from games.coach import Advice, advise, warm_up
from games.rules import Visible, read_visible
from games.rules.moves import format_moves
from games.rules.variants import find_variant
from yukon_site.commands.batch_options import FILE_HELP, add_batch_options
from yukon_site.commands.record_files import name_of, read_all


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help=FILE_HELP)
    add_batch_options(parser)


def run(arguments: argparse.Namespace) -> None:
    from games.solver.batches import answer_all

    variant = find_variant(arguments.variant).key

    def read(data: bytes) -> tuple[Visible, str]:
        visible = read_visible(data, variant)
        # Like `solve`, it speaks only of a reading that took something for granted.
        return visible, visible.reading if ", taking " in visible.reading else ""

    tables = read_all(arguments.files, read)
    with closing(answer_all(advise, tables, arguments.jobs, warm_up)) as answers:
        for path, advice in zip(arguments.files, answers, strict=True):
            print(_as_json(advice) if arguments.json else _as_text(path, advice), flush=True)


def _as_json(advice: Advice) -> str:
    return json.dumps({"chance": advice.chance, "moves": [str(move) for move in advice.moves]})


def _as_text(path: str, advice: Advice) -> str:
    if not advice.moves:
        return f"{name_of(path)}: {'already won' if advice.chance else 'no way forward found'}"
    return f"{name_of(path)}: {advice.chance:.1%} to win: {format_moves(advice.moves)}"
