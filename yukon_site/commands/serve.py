"""Set up or migrate the database, print the address and serve the site."""

import argparse
import os

from yukon_site.commands import CommandError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--host", default="127.0.0.1", metavar="H", help="0.0.0.0 lets your network in"
    )
    parser.add_argument("--port", type=int, default=8000, metavar="N", help="default: 8000")
    parser.add_argument("--workers", type=int, default=1, metavar="N", help="default: 1")


def run(arguments: argparse.Namespace) -> None:
    workers = arguments.workers
    if workers < 1:
        raise CommandError(f"--workers {workers} is not possible; use 1 or more")
    if workers > 1 and not (os.environ.get("DATABASE_URL") and os.environ.get("REDIS_URL")):
        raise CommandError(
            f"--workers {workers} needs PostgreSQL and Redis (set DATABASE_URL and REDIS_URL): "
            "without them, a live update would reach one process only"
        )
    from yukon_site.server.startup import serve

    serve(arguments.host, arguments.port, workers)
