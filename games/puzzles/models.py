from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.analysis.models import Mistake
from games.players.models import Player, new_code
from games.rules import Position
from games.rules.packing import unpack

LEVELS = {1: "Easy", 2: "Medium", 3: "Hard"}


class Puzzle(models.Model):
    """One of the endless supply, or of a day, or made from a mistake for its player alone."""

    public_id = models.CharField(max_length=20, unique=True, default=new_code)
    variant = models.CharField(max_length=16)
    position = models.TextField()
    best = models.TextField()
    reason = models.TextField()
    level = models.PositiveSmallIntegerField(null=True)
    day = models.DateField(null=True, unique=True)
    mistake = models.OneToOneField(Mistake, models.CASCADE, null=True, related_name="puzzle")

    def __str__(self) -> str:
        if self.mistake_id:
            return "From your own game"
        if self.day:
            return f"The puzzle of {self.day.day} {self.day:%B}"
        return f"{LEVELS[self.level or 1]} puzzle"

    def get_absolute_url(self) -> str:
        return reverse("puzzle", args=[self.public_id])

    @property
    def start(self) -> Position:
        return unpack(self.variant, self.position)


class Try(models.Model):
    """A player's go at a puzzle. It is no game, so it sets none aside and is in no figures."""

    class Verdict(models.TextChoices):
        OPEN = ""
        GOOD = "good"
        WORSE = "worse"

    player = models.ForeignKey(Player, models.CASCADE, related_name="tries", db_index=False)
    puzzle = models.ForeignKey(Puzzle, models.CASCADE, related_name="tries")
    entries = models.TextField(blank=True)
    verdict = models.CharField(max_length=8, choices=Verdict, blank=True)
    reason = models.TextField(blank=True)
    showing_answer = models.BooleanField(default=False)
    # When they last missed it or were shown it. Getting it right soon afterwards is not solving it.
    told_at = models.DateTimeField(null=True)
    solved = models.BooleanField(default=False)
    touched_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name_plural = "tries"
        constraints = [models.UniqueConstraint(fields=["player", "puzzle"], name="one_try")]

    def __str__(self) -> str:
        return f"{self.player} at {self.puzzle}"
