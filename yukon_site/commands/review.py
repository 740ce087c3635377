"""Tell luck from play in finished games, as the coach sees them."""

import argparse
import json
from contextlib import closing

from games.coach import Review, warm_up
from games.engines.jobs import review_by_coach
from games.play.kept_line import kept_line
from games.rules import Record
from games.rules.variants import find_variant
from yukon_site.commands.batch_options import add_batch_options
from yukon_site.commands.record_files import name_of, replayed_records


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="+", metavar="FILE", help="a record, or - for standard input"
    )
    add_batch_options(parser)


def run(arguments: argparse.Namespace) -> None:
    from games.solver.batches import answer_all

    variant = find_variant(arguments.variant).key
    records = [record for record, _ in replayed_records(arguments.files, variant)]
    with closing(answer_all(_review, records, arguments.jobs, warm_up)) as reviews:
        for path, record, review in zip(arguments.files, records, reviews, strict=True):
            print(
                _as_json(record, review) if arguments.json else _as_text(path, review), flush=True
            )


def _review(record: Record) -> Review:
    """A record that neither wins nor resigns is taken to stop where it ends."""
    return review_by_coach(record.start, [move for _, move in kept_line(record).moves], False)


def _as_json(record: Record, review: Review) -> str:
    line = kept_line(record)
    entries = [number for number, _ in line.moves] + [
        len(record.entries) + ("resign" not in record.entries)
    ]
    mistakes = [
        {
            "entry": entries[each.at],
            "played": [str(move) for move in each.played],
            "best": [str(move) for move in each.best],
            "cost": each.cost,
        }
        for each in review.mistakes
    ]
    luck = round(review.luck, 4) + 0.0  # Never -0.0.
    return json.dumps({"luck": luck, "accuracy": review.accuracy, "mistakes": mistakes})


def _as_text(path: str, review: Review) -> str:
    accuracy = "nothing at stake" if review.accuracy is None else f"accuracy {review.accuracy:.0%}"
    mistakes = sum(decision.mistake for decision in review.decisions)
    return (
        f"{name_of(path)}: {'won' if review.won else 'not won'}, luck {review.luck:+z.2f}, "
        f"{accuracy}, {mistakes} mistake{'s' * (mistakes != 1)}"
    )
