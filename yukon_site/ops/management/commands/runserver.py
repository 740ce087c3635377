import os
import sys
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.utils import autoreload

from yukon_site import commands
from yukon_site.server.startup import serve


class Command(BaseCommand):
    help = "Serves the whole site, sockets included, and restarts when the code changes."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("addrport", nargs="?", default="8000", help="PORT or HOST:PORT")
        parser.add_argument("--noreload", action="store_true", help="do not watch the code")

    def handle(self, *args: Any, **options: Any) -> None:
        host, _, port = options["addrport"].rpartition(":")
        if not port.isdecimal():
            raise CommandError(f"{options['addrport']!r} is not PORT or HOST:PORT", returncode=2)
        address = host.strip("[]") or "127.0.0.1", int(port)
        if options["noreload"]:
            serve(*address)
        else:
            autoreload.run_with_reloader(_serve_or_exit, *address)


def _serve_or_exit(host: str, port: int) -> None:
    try:
        serve(host, port)
    except commands.CommandError as error:
        print(f"yukon: {error}", file=sys.stderr, flush=True)
        # The reloader runs this on a thread, where sys.exit() would end nothing.
        os._exit(2)
