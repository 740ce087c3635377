"""Run any Django management command."""

import argparse


def add_arguments(parser: argparse.ArgumentParser) -> None:
    # Everything after `manage` is Django's to read, options included.
    parser.prefix_chars = "\0"
    parser.add_argument("words", nargs=argparse.REMAINDER, metavar="…")


def run(arguments: argparse.Namespace) -> None:
    from django.core.management import execute_from_command_line

    execute_from_command_line(["yukon manage", *arguments.words])
