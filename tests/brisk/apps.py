"""Shortens the pauses that a server makes for people and for crowds."""

import os
from datetime import timedelta

from django.apps import AppConfig


class Brisk(AppConfig):
    name = "tests.brisk"

    def ready(self):
        from games.live.feeds import Feed
        from games.live.routing import socket_patterns
        from games.races.models import Race
        from games.races.screen import acts

        Race.countdown = timedelta(seconds=float(os.environ.get("YUKON_TEST_COUNTDOWN", 0.5)))
        acts.RESULT = 0
        socket_patterns()  # It imports every feed.
        _shorten_intervals(Feed)


def _shorten_intervals(feed):
    feed.interval = min(feed.interval, 0.1)
    for kind in feed.__subclasses__():
        _shorten_intervals(kind)
