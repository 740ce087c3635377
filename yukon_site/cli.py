"""The `yukon` command."""

import argparse
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from games.rules import RulesError
from yukon_site import environment
from yukon_site.commands import (
    CommandError,
    backup,
    coach,
    deal,
    manage,
    replay,
    restore,
    review,
    serve,
    solve,
    study,
)

COMMANDS = (serve, deal, replay, solve, coach, review, study, backup, restore, manage)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see '{self.prog} --help')\n")


def main(argv: Sequence[str] | None = None) -> int:
    parser = _Parser(prog="yukon", description="Multiplayer Yukon solitaire.")
    parser.add_argument(
        "--env-file", type=Path, metavar="FILE", help="read the settings from lines of NAME=value"
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for module in COMMANDS:
        name = module.__name__.rpartition(".")[2]
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    arguments = parser.parse_args(argv)
    try:
        if arguments.env_file:
            environment.read_file(arguments.env_file)
        os.environ.setdefault("DJANGO_SETTINGS_MODULE", "yukon_site.settings")
        arguments.run(arguments)
        sys.stdout.flush()
    except (CommandError, RulesError) as error:
        print(f"yukon: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader (say, `head`) has had enough. Python would complain again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    return 0
