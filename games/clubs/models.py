from datetime import UTC, date, datetime, timedelta

from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.players.models import Player, new_code
from games.players.zones import zone_or_utc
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
    """Monday to Sunday, by the dailies' dates. Once it is closed, its table is stored."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="weeks", db_index=False)
    monday = models.DateField()
    variant = models.CharField(max_length=16)
    closed = models.BooleanField(default=False)
    # Whether its stored results have changed since its points and winners were worked out.
    unsettled = models.BooleanField(default=False)

    class Meta:
        indexes = [
            models.Index(fields=["monday"], condition=models.Q(closed=False), name="open_weeks"),
            models.Index(fields=["id"], condition=models.Q(unsettled=True), name="unsettled_weeks"),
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


class Line(models.Model):
    """Someone who was a member when a week closed, in its table. They may have left since."""

    week = models.ForeignKey(Week, models.CASCADE, related_name="lines")
    player = models.ForeignKey(Player, models.CASCADE, related_name="club_lines")
    # Of Monday to Sunday.
    points = models.JSONField(default=list)
    total = models.PositiveSmallIntegerField(default=0)
    # Two who became one player keep both their lines, and the season counts the better.
    in_season = models.BooleanField(default=True)

    def __str__(self) -> str:
        return f"{self.player} in {self.week}"


class DayResult(models.Model):
    """What a line's points came from. It is a copy, since a merge may take an attempt away."""

    line = models.ForeignKey(Line, models.CASCADE, related_name="results")
    day = models.DateField()
    # The line's player, or the one whose place they were given.
    played_by = models.ForeignKey(Player, models.CASCADE, related_name="club_results")
    reached = models.PositiveSmallIntegerField()
    moves = models.PositiveIntegerField()
    ms = models.PositiveBigIntegerField()
    listed = models.BooleanField()

    def __str__(self) -> str:
        return f"{self.played_by} on {self.day}"


class Win(models.Model):
    week = models.ForeignKey(Week, models.CASCADE, related_name="wins")
    # Empty for a winner who deleted themselves under release 0.2.0.
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="club_wins")
    points = models.PositiveSmallIntegerField()

    def __str__(self) -> str:
        return f"{self.player} won {self.week}"


class WeeklyNight(models.Model):
    """When a club's game night is, by the clocks of the founder who set it."""

    club = models.OneToOneField(Club, models.CASCADE, related_name="weekly_night")
    # Monday is 0.
    weekday = models.PositiveSmallIntegerField()
    time = models.TimeField()
    zone = models.CharField(max_length=64)
    length = models.PositiveSmallIntegerField()
    minutes = models.PositiveSmallIntegerField()
    # Of the latest that was made. When that comes, the next is made.
    latest_hour = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"The weekly game night of {self.club}"

    def hour_after(self, moment: datetime) -> datetime:
        zone = zone_or_utc(self.zone)
        today = moment.astimezone(zone).date()
        day = today + timedelta(days=(self.weekday - today.weekday()) % 7)
        days = day, day + timedelta(weeks=1)
        hours = (datetime.combine(each, self.time, zone).astimezone(UTC) for each in days)
        return next(hour for hour in hours if hour > moment)


class Night(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="nights")
    race = models.OneToOneField(Race, models.CASCADE, related_name="club_night")

    def __str__(self) -> str:
        return f"A game night of {self.club}"
