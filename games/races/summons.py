"""The notice that brings a racer to the table, from whatever page they are on."""

from collections.abc import Collection

from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone

from games.notices.models import Notice
from games.notices.sending import store_notices
from games.races.models import Race, Round

SUMMONS = "races/summons"


def summon(players: Collection[int], to: Round) -> None:
    store_notices(
        players,
        SUMMONS,
        sender=None,
        about=_address(to.race),
        lasts=to.ends_at - timezone.now(),
        number=to.number if to.race.length > 1 else 0,
        urgent=True,
    )


def summonses(race: Race) -> QuerySet[Notice]:
    return Notice.objects.filter(kind=SUMMONS, about=_address(race))


def _address(race: Race) -> str:
    return reverse("race_cards", args=[race.public_id])
