"""A race's standings, kept fresh on its page and beside each racer's board."""

from collections.abc import Sequence
from typing import Self

from django.db.models import F
from django.utils.functional import SimpleLazyObject

from games.live.feeds import Snapshot
from games.live.hub import hub
from games.players.feeds import PlayerFeed, SharedFeed
from games.players.models import Player
from games.players.visitors import Visitor
from games.races.changes import find_race
from games.races.invitations import friends_races
from games.races.models import MOST_RACERS, OPEN_RACES, Race, unfinished
from games.races.reading import read, version_of
from games.races.standings import Standings
from games.site.fragments import fragment, notice_html
from games.transactions import writing
from games.words import gettext


class RaceFeed(SharedFeed):
    interval = 0.3
    interval_for_each = 0.02
    # Those who are still on this page wait for their notices, which come through the same thread.
    rest = 5
    # Each viewer's is rendered by itself, and the big screen waits for its turn meanwhile.
    at_once = 25
    whole = False

    def __init__(self, visitor: Visitor, public_id: str) -> None:
        super().__init__(visitor)
        self.topic, self._seated = find_race(public_id).topic, False
        self._races, self._circle = Race.objects.filter(public_id=public_id), visitor.circle

    def version(self) -> int:
        race = self._races.first()
        return version_of(race) if race else 0

    @classmethod
    def snapshots(cls, feeds: Sequence[Self]) -> list[Snapshot | None]:
        race = feeds[0]._races.first()
        if race is None:
            return [None] * len(feeds)
        version, sheet = read(race)
        views = (Standings(sheet, feed._circle, whole=cls.whole) for feed in feeds)
        return [Snapshot(version, *feed.shown(it)) for feed, it in zip(feeds, views, strict=True)]

    def shown(self, view: Standings) -> tuple[str, float | None]:
        """The markup, and how long it lasts."""
        context = view.context | {"viewer": SimpleLazyObject(self.visitor), "swap": True}
        html = fragment("races/state.html", context)
        if self._seated and not view.mine:
            html += notice_html(gettext("You no longer have a seat in this race."))
        self._seated = bool(view.mine)
        return html, view.lasts


class WholeRaceFeed(RaceFeed):
    interval = 1.0
    interval_for_each = 0.1
    at_once = 4
    whole = True


class RivalsFeed(RaceFeed):
    interval_for_each = 0.01
    at_once = MOST_RACERS

    def shown(self, view: Standings) -> tuple[str, float | None]:
        return fragment("races/rivals.html", view.context | {"swap": True}), view.sheet.seconds_left


class OpenRacesFeed(PlayerFeed):
    topic = OPEN_RACES
    interval = 1.0

    def version(self) -> int:
        # It fits no page, so each heartbeat brings a fresh look and old races drop out.
        return -2

    def snapshot(self) -> Snapshot:
        context = {"open_races": friends_races(self.visitor()), "swap": True}
        return Snapshot(0, fragment("races/open.html", context))


def refresh_races(player: Player, **_: object) -> None:
    """The races that show a player's name, and are not over."""
    for race in unfinished().filter(racers__player=player):
        with writing():
            Race.objects.filter(pk=race.pk).update(revision=F("revision") + 1)
        hub.nudge(race.topic)
