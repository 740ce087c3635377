from datetime import date, datetime, timedelta

from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.daily.models import GRACE, end_of
from games.players.models import Player, new_code
from games.races.models import Race
from games.rules.variants import VARIANTS, Variant

MOST_MEMBERS = 200
MOST_CLUBS = 20
"""That one player can found or join."""
LONGEST_NAME = 40


def topic_of(club_pk: int) -> str:
    return f"club.{club_pk}"


class Club(models.Model):
    public_id = models.CharField(max_length=20, unique=True, default=new_code, editable=False)
    name = models.CharField(max_length=LONGEST_NAME)
    invite_code = models.CharField(max_length=20, unique=True, default=new_code, editable=False)
    # For weeks that are yet to begin. Each week keeps its own.
    variant = models.CharField(max_length=16, default="yukon")
    # Always a member: the role passes on when its holder goes.
    founder = models.ForeignKey(Player, models.PROTECT, related_name="+")
    # Its latest, so that two who press "Race" at once meet in one.
    race = models.ForeignKey(Race, models.SET_NULL, null=True, related_name="+", editable=False)
    # Counts changes to it and its members, for sockets.
    revision = models.PositiveIntegerField(default=0, editable=False)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("club", args=[self.public_id])

    @property
    def rules(self) -> Variant:
        return VARIANTS[self.variant]


class Member(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="members", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="memberships")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "player"], name="a_member_once")]

    def __str__(self) -> str:
        return f"{self.player} in {self.club}"


class Place(models.Model):
    """What `former` had played by `given_at` counts in this club for `heir`."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="places")
    former = models.ForeignKey(Player, models.CASCADE, related_name="+")
    heir = models.ForeignKey(Player, models.CASCADE, related_name="+")
    given_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.heir} for {self.former} in {self.club}"


class Week(models.Model):
    """Monday to Sunday, by the dailies' dates. Once it is closed, its winners never change."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="weeks", db_index=False)
    monday = models.DateField()
    variant = models.CharField(max_length=16)
    closed = models.BooleanField(default=False)

    class Meta:
        indexes = [
            models.Index(fields=["monday"], condition=models.Q(closed=False), name="open_weeks")
        ]
        constraints = [models.UniqueConstraint(fields=["club", "monday"], name="each_week_once")]

    def __str__(self) -> str:
        return f"{self.club}, week of {self.monday}"

    def get_absolute_url(self) -> str:
        return f"{self.club.get_absolute_url()}?week={self.monday}"

    @property
    def rules(self) -> Variant:
        return VARIANTS[self.variant]

    @property
    def days(self) -> list[date]:
        return [self.monday + timedelta(days=n) for n in range(7)]

    @property
    def closes_at(self) -> datetime:
        """When Sunday's deal takes its last ranked move."""
        return end_of(self.days[-1]) + GRACE


class Win(models.Model):
    week = models.ForeignKey(Week, models.CASCADE, related_name="wins")
    # It outlives its player, so that the week is not handed to someone else.
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="club_wins")
    points = models.PositiveSmallIntegerField()

    def __str__(self) -> str:
        return f"{self.player} won {self.week}"
