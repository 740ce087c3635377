from datetime import UTC, date, datetime, time, timedelta

from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.play.models import Deal, Game
from games.play.result import Result
from games.players.models import Player

RANKED, PRACTICE = "ranked", "practice"
"""The keys of its modes."""

# Someone who starts at 23:59 still gets an hour.
GRACE = timedelta(hours=1)


def today() -> date:
    return timezone.now().astimezone(UTC).date()


def end_of(day: date) -> datetime:
    return datetime.combine(day + timedelta(days=1), time(), UTC)


def topic_of(daily_pk: int) -> str:
    return f"daily.{daily_pk}"


class Daily(models.Model):
    day = models.DateField()
    variant = models.CharField(max_length=16)
    deal = models.OneToOneField(Deal, models.PROTECT, related_name="daily")
    # The coach's game on it, and the most cards that it had home. See `par.py`.
    par_line = models.TextField(blank=True)
    par_home = models.PositiveSmallIntegerField(null=True)
    par_moves = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["variant", "day"], name="one_deal_a_day")]

    def __str__(self) -> str:
        return f"{self.variant} {self.day}"

    def get_absolute_url(self) -> str:
        if self.day == today():
            return reverse("daily", args=[self.variant])
        return reverse("past_daily", args=[self.variant, self.day.isoformat()])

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

    # Copied from the game in each move's transaction, so that one index ranks the field.
    home = models.PositiveSmallIntegerField(default=0)
    moves = models.PositiveIntegerField(default=0)
    ms = models.PositiveBigIntegerField(default=0)
    over = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)
    changed_at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [
            models.Index(
                fields=["daily", "-home", "moves", "ms", "id"],
                condition=models.Q(listed=True),
                name="attempts_by_rank",
            ),
            models.Index(fields=["daily", "changed_at"], name="attempts_by_change"),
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
        return Result(self.home, self.moves, self.ms)


class Tally(models.Model):
    """How many listed attempts have so many cards home, in so many moves or in `ANY_MOVES`.

    Counting the attempts themselves takes longer as the field grows. These rows do not.
    """

    ANY_MOVES = -1

    daily = models.ForeignKey(Daily, models.CASCADE, related_name="tallies", db_index=False)
    home = models.PositiveSmallIntegerField()
    moves = models.IntegerField()
    count = models.IntegerField(default=0)

    class Meta:
        indexes = [models.Index(fields=["daily", "moves"], name="tallies_by_moves")]
        constraints = [models.UniqueConstraint(fields=["daily", "home", "moves"], name="one_tally")]

    def __str__(self) -> str:
        return f"{self.count} with {self.home} home"
