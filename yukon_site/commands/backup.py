"""Copy the database and the secret key to one new file. The server may be running."""

import argparse
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="must not exist yet")


def run(arguments: argparse.Namespace) -> None:
    import django

    from yukon_site.ops import locks
    from yukon_site.ops.backups.saving import save

    django.setup()
    locks.use_one_connection()
    with locks.failures_in_one_line(), locks.shared():
        rows = save(arguments.file)
    print(f"Backed up {rows:,} rows and the secret key to {arguments.file}. Keep it private.")
