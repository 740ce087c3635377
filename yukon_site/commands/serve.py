"""Set up or migrate the database, print the address and serve the site."""

import argparse
import os

from yukon_site import environment
from yukon_site.commands import CommandError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--host", default="127.0.0.1", metavar="H", help="0.0.0.0 lets your network in"
    )
    parser.add_argument("--port", type=int, default=8000, metavar="N", help="default: 8000")
    parser.add_argument("--workers", type=int, default=1, metavar="N", help="default: 1")
    parser.add_argument(
        "--url",
        metavar="URL",
        help="the public address that a tunnel or proxy gives it, like https://yukon.example.org",
    )
    parser.add_argument(
        "--backups",
        type=int,
        nargs="?",
        const=environment.USUAL_BACKUPS,
        metavar="N",
        help=f"daily backups to keep; 0 makes none (default: {environment.USUAL_BACKUPS})",
    )


def run(arguments: argparse.Namespace) -> None:
    workers = arguments.workers
    if workers < 1:
        raise CommandError(f"--workers {workers} is not possible; use 1 or more")
    if workers > 1 and not (os.environ.get("DATABASE_URL") and os.environ.get("REDIS_URL")):
        raise CommandError(
            f"--workers {workers} needs PostgreSQL and Redis (set DATABASE_URL and REDIS_URL): "
            "without them, a live update would reach one process only"
        )
    # The settings read the environment, in this process and in those that it starts.
    if arguments.backups is not None:
        if arguments.backups < 0:
            raise CommandError(
                f"{environment.as_typed('backups', arguments.backups)} is not possible; "
                "say how many to keep, or 0 to make none"
            )
        os.environ["YUKON_BACKUPS"] = str(arguments.backups)
    if arguments.url is not None:
        os.environ.update({"YUKON_URL": arguments.url, environment.BY_URL_OPTION: "1"})
        if not environment.public_url():
            example = environment.as_typed("url", "https://yukon.example.org")
            raise CommandError(f"the public address is empty; give one like {example}")
    from yukon_site.server.startup import serve

    serve(arguments.host, arguments.port, workers)
