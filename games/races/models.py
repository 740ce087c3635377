from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from games.play.ids import random_id
from games.play.models import Deal, Game
from games.players.models import Player
from games.rules.variants import VARIANTS, Variant

RACE, CHALLENGE = "race", "challenge"
"""The keys of its modes."""

FEWEST_RACERS, MOST_RACERS = 2, 8
MINUTES = (5, 10, 15, 30)


class Race(models.Model):
    """Its state follows from its times, so a restart of the server changes nothing."""

    public_id = models.CharField(max_length=32, unique=True, default=random_id)
    variant = models.CharField(max_length=16)
    minutes = models.PositiveSmallIntegerField()
    # Whether people who are not racing may see the racers' cards.
    open_boards = models.BooleanField(default=False)
    # Drawn when all are ready. The race ends when the deal unseals.
    deal = models.OneToOneField(Deal, models.PROTECT, null=True, related_name="race")
    starts_at = models.DateTimeField(null=True)
    rematch = models.OneToOneField("self", models.SET_NULL, null=True, related_name="+")
    # Counts changes to who is in and ready, for sockets.
    revision = models.PositiveIntegerField(default=0)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=Q(deal=None, starts_at=None)
                | Q(deal__isnull=False, starts_at__isnull=False),
                name="a_start_needs_a_deal",
            )
        ]

    def __str__(self) -> str:
        return f"{self.rules.name} race"

    def get_absolute_url(self) -> str:
        return reverse("race", args=[self.public_id])

    @property
    def rules(self) -> Variant:
        return VARIANTS[self.variant]

    @property
    def topic(self) -> str:
        return f"race.{self.pk}"

    @property
    def state(self) -> str:
        if self.deal is None or self.starts_at is None:
            return "gathering"
        if timezone.now() < self.starts_at:
            return "countdown"
        return "running" if self.deal.sealed else "over"

    @property
    def seconds_left(self) -> float | None:
        """Until time alone changes its state."""
        now = timezone.now()
        moments = (self.starts_at, self.deal and self.deal.sealed_until)
        return next(((m - now).total_seconds() for m in moments if m and m > now), None)


class Racer(models.Model):
    """The racer who joined first is the host."""

    race = models.ForeignKey(Race, models.CASCADE, related_name="racers", db_index=False)
    # A seat in a race that has started outlives its player, so that the outcome never changes.
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="racers")
    ready = models.BooleanField(default=False)
    # Created when the racer first asks for their cards, which is never before the start.
    game = models.OneToOneField(Game, models.SET_NULL, null=True, related_name="racer")
    left_with_home = models.PositiveSmallIntegerField(default=0)
    left_with_ms = models.PositiveBigIntegerField(default=0)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["race", "player"], name="one_seat_a_player")]

    def __str__(self) -> str:
        return f"{self.player} in a race"

    @property
    def result(self) -> tuple[int, int]:
        """The most cards home, and the time at which it first had them."""
        if self.game:
            return self.game.score, self.game.score_ms
        return self.left_with_home, self.left_with_ms


class Challenge(models.Model):
    """An unranked game against the pace of a finished one."""

    game = models.OneToOneField(Game, models.CASCADE, related_name="challenge")
    rival = models.ForeignKey(Game, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"{self.game} against {self.rival}"
