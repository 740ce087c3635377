"""Bring back the database and the secret key from a backup. The server must be stopped."""

import argparse
from pathlib import Path

from yukon_site import environment


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="made by 'yukon backup'")
    parser.add_argument(
        "--replace", action="store_true", help="set an existing database aside to make room"
    )


def run(arguments: argparse.Namespace) -> None:
    import django

    from yukon_site.ops import locks
    from yukon_site.ops.backups.restoring import restore

    # Loading the settings makes a key where there is none, and that one is not worth keeping.
    had_key = environment.key_file(environment.data_folder()).exists()
    django.setup()
    locks.use_one_connection()
    with locks.failures_in_one_line():
        notes = restore(arguments.file, replace=arguments.replace, had_key=had_key)
    print("\n".join(notes))
