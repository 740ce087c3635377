"""Django's own, which also finds the messages that the reader gives to `Line.refusal`."""

from django.core.management.commands import makemessages


class Command(makemessages.Command):
    xgettext_options = [*makemessages.Command.xgettext_options, "--keyword=refusal"]
