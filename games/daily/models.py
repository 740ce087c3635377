from datetime import date
from typing import NamedTuple

from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.play.models import Deal, Game
from games.play.result import Result, order_of
from games.players.models import Player

RANKED, PRACTICE = "ranked", "practice"
"""The keys of its modes."""


def topic_of(daily_pk: int) -> str:
    return f"daily.{daily_pk}"


class Daily(models.Model):
    day = models.DateField()
    variant = models.CharField(max_length=16)
    deal = models.OneToOneField(Deal, models.PROTECT, related_name="daily")
    # The coach's game on it, and how far it got. See `par.py`.
    par_line = models.TextField(blank=True)
    par_reached = models.PositiveSmallIntegerField(null=True)
    par_moves = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["variant", "day"], name="one_deal_a_day")]

    def __str__(self) -> str:
        return f"{self.variant} {self.day}"

    def get_absolute_url(self) -> str:
        return reverse("past_daily", args=[self.variant, self.day.isoformat()])

    @property
    def par(self) -> Result | None:
        if self.par_reached is None:
            return None
        return Result(self.par_reached, self.par_moves, 0, self.deal.measure)

    @property
    def topic(self) -> str:
        return topic_of(self.pk)


class Attempt(models.Model):
    """A player's one ranked go at a daily. With no game, they gave it up in order to watch."""

    daily = models.ForeignKey(Daily, models.CASCADE, related_name="attempts", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="attempts")
    game = models.OneToOneField(Game, models.RESTRICT, null=True, related_name="attempt")
    # False once given up, or struck out by the operator.
    listed = models.BooleanField(default=True)
    # The time zone in which it was begun.
    zone = models.CharField(max_length=64, default="UTC")

    # Copied from the game in each move's transaction, so that one index ranks the field.
    reached = models.PositiveSmallIntegerField(default=0)
    moves = models.PositiveIntegerField(default=0)
    ms = models.PositiveBigIntegerField(default=0)
    over = models.BooleanField(default=False)
    # The result that friends last heard of, while there is news that they have yet to hear.
    told_reached = models.PositiveSmallIntegerField(null=True)
    told_moves = models.PositiveIntegerField(null=True)
    told_ms = models.PositiveBigIntegerField(null=True)
    created_at = models.DateTimeField(default=timezone.now)
    changed_at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [
            models.Index(
                fields=["daily", "-reached", "moves", "ms", "id"],
                condition=models.Q(listed=True),
                name="attempts_by_rank",
            ),
            models.Index(fields=["daily", "changed_at"], name="attempts_by_change"),
            models.Index(fields=["player", "changed_at"], name="own_attempts_by_change"),
            models.Index(
                fields=["changed_at"],
                condition=models.Q(told_reached__isnull=False),
                name="attempts_with_news",
            ),
        ]
        constraints = [
            models.UniqueConstraint(fields=["daily", "player"], name="one_attempt_a_player"),
            models.CheckConstraint(
                condition=models.Q(game__isnull=False) | models.Q(over=True, listed=False),
                name="a_given_up_attempt_is_over",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.player} on {self.daily}"

    @property
    def result(self) -> Result:
        return Result(self.reached, self.moves, self.ms, self.daily.deal.measure)

    @property
    def order(self) -> tuple[int, int, int]:
        return order_of(self.reached, self.moves, self.ms)


class Listing(NamedTuple):
    """Which attempt, in terms that outlast its row."""

    player: int
    variant: str
    day: date


class Tally(models.Model):
    """How many listed attempts have got so far, in so many moves or in `ANY_MOVES`.

    Counting the attempts themselves takes longer as the field grows. These rows do not.
    """

    ANY_MOVES = -1

    daily = models.ForeignKey(Daily, models.CASCADE, related_name="tallies", db_index=False)
    reached = models.PositiveSmallIntegerField()
    moves = models.IntegerField()
    count = models.IntegerField(default=0)

    class Meta:
        indexes = [models.Index(fields=["daily", "moves"], name="tallies_by_moves")]
        constraints = [
            models.UniqueConstraint(fields=["daily", "reached", "moves"], name="one_tally")
        ]

    def __str__(self) -> str:
        return f"{self.count} at {self.reached}"
