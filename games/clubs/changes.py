"""Changing a club under its lock, and telling its open pages."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from django.db.models import F
from django.http import Http404

from games.clubs.models import Club, Member, topic_of
from games.live.hub import hub
from games.players.models import Player
from games.transactions import writing
from games.words import gettext, gettext_noop

NO_CLUB = gettext_noop(
    "There is no club here for you. If you were invited, open the link that you were sent."
)


@contextmanager
def changing(club_pk: int) -> Iterator[Club]:
    """Lock any players first."""
    with writing():
        club = Club.objects.select_for_update(no_key=True).filter(pk=club_pk).first()
        if club is None:
            raise Http404(gettext(NO_CLUB))
        yield club
        Club.objects.filter(pk=club_pk).update(revision=F("revision") + 1)
        hub.publish(topic_of(club_pk))


def refresh_clubs(players: Collection[int], **_: object) -> None:
    for club_pk in set(Member.objects.filter(player__in=players).values_list("club", flat=True)):
        hub.nudge(topic_of(club_pk))


def refresh_clubs_of(player: Player, **_: object) -> None:
    refresh_clubs([player.pk])
