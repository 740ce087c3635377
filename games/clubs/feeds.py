"""A club's page, kept fresh."""

from datetime import timedelta

from django.db.models import Max
from django.http import Http404
from django.utils import timezone

from games.clubs.home import home_context
from games.clubs.membership import club_of
from games.clubs.models import Club, topic_of
from games.daily.dates import newest_day
from games.daily.models import Attempt
from games.live.feeds import Snapshot
from games.players.feeds import VisitorFeed
from games.players.presence import STAY
from games.players.visitors import Visitor
from games.players.zones import end_of
from games.races.models import Race
from games.site.fragments import fragment, premise_html

_OPEN_DAYS = timedelta(days=2)


def premise(club: Club, night: Race | None) -> str:
    """What the parts of the page that no frame replaces depend on."""
    return f"{club.name} {club.invite_code} {club.founder_id} {night and night.pk}"


class ClubFeed(VisitorFeed):
    interval = 1.0

    def __init__(self, visitor: Visitor, public_id: str, whole: bool = False) -> None:
        super().__init__(visitor)
        self._club, self._whole = club_of(visitor, public_id), whole
        self.topic = topic_of(self._club.pk)

    def version(self) -> int:
        revision = Club.objects.filter(pk=self._club.pk).values_list("revision", flat=True).first()
        members = self._club.members.values("player")
        attempts = Attempt.objects.filter(
            daily__day__gte=newest_day() - _OPEN_DAYS, player__in=members
        )
        latest = attempts.aggregate(latest=Max("changed_at"))["latest"]
        return (revision or 0) + (round(latest.timestamp() * 1e6) if latest else 0)

    def snapshot(self) -> Snapshot | None:
        version, visitor = self.version(), self.visitor()
        try:
            club = club_of(visitor, self._club.public_id)
            context = home_context(club, visitor, whole=self._whole)
        except Http404:
            return None
        html = fragment("clubs/live.html", context | {"swap": True})
        html += premise_html(premise(club, context["night"]))
        # Midnight, someone going offline and a race starting all come without a word.
        lasts = min(end_of(visitor.today, visitor.zone) - timezone.now(), STAY / 2)
        return Snapshot(version, html, lasts.total_seconds())
