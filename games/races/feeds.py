"""A race's standings, kept fresh on its page and beside each racer's board."""

from collections.abc import Mapping

from django.db.models import Sum

from games.live.feeds import Feed, Snapshot
from games.players.visitors import Visitor
from games.races.models import Race
from games.races.standings import race_context
from games.site.fragments import fragment


class RaceFeed(Feed):
    takes_patches = False
    interval = 0.3
    template = "races/state.html"

    def __init__(self, race: Race, visitor: Visitor) -> None:
        self.topic = race.topic
        self._races = Race.objects.filter(pk=race.pk)
        self._cookies = visitor.cookies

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
        context = race_context(race, Visitor(self._cookies)) | {"swap": True}
        return Snapshot(version, fragment(self.template, context), race.seconds_left)


class RivalsFeed(RaceFeed):
    template = "races/rivals.html"
