"""A race's standings, kept fresh on its page and beside each racer's board."""

from collections.abc import Mapping

from django.db.models import Q, Sum
from django.utils import timezone

from games.live.feeds import Feed, Snapshot
from games.live.hub import hub
from games.players.feeds import VisitorFeed
from games.players.models import Player
from games.players.visitors import Visitor
from games.races.invitations import friends_races
from games.races.models import OPEN_RACES, Race
from games.races.standings import race_context
from games.site.fragments import fragment, notice_html
from games.words import gettext


class RaceFeed(VisitorFeed):
    takes_patches = False
    interval = 0.3
    template = "races/state.html"

    def __init__(self, race: Race, visitor: Visitor) -> None:
        super().__init__(race.topic, visitor)
        self._races = Race.objects.filter(pk=race.pk)
        self._seated = False

    @classmethod
    def open(cls, cookies: Mapping[str, str], public_id: str) -> Feed | None:
        race = Race.objects.filter(public_id=public_id).first()
        return cls(race, Visitor(cookies)) if race else None

    def version(self) -> int:
        rows = self._races.annotate(entries=Sum("racers__game__version", default=0))
        return sum(rows.values_list("revision", "entries").first() or ())

    def snapshot(self) -> Snapshot | None:
        version, race = self.version(), self._races.select_related("deal").first()
        if race is None:
            return None
        context = race_context(race, self.visitor()) | {"swap": True}
        html = fragment(self.template, context)
        if self._seated and not context["mine"]:
            html += notice_html(gettext("You no longer have a seat in this race."))
        self._seated = bool(context["mine"])
        return Snapshot(version, html, context["lasts"])


class RivalsFeed(RaceFeed):
    template = "races/rivals.html"


class OpenRacesFeed(VisitorFeed):
    takes_patches = False
    interval = 1.0

    @classmethod
    def open(cls, cookies: Mapping[str, str]) -> Feed | None:
        visitor = Visitor(cookies)
        return cls(OPEN_RACES, visitor) if visitor.player else None

    def version(self) -> int:
        # It fits no page, so each heartbeat brings a fresh look and old races drop out.
        return -2

    def snapshot(self) -> Snapshot:
        context = {"open_races": friends_races(self.visitor()), "swap": True}
        return Snapshot(0, fragment("races/open.html", context))


def refresh_races(player: Player, **_: object) -> None:
    """The races that show a player's name, and are not over."""
    unfinished = Q(deal=None) | Q(deal__sealed_until__gt=timezone.now())
    for race in Race.objects.filter(unfinished, racers__player=player):
        hub.nudge(race.topic)
