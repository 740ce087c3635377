from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy

from games.help.models import Mistake
from games.players.models import Player, new_code
from games.rules import Position
from games.rules.packing import unpack
from games.site.dates import day_and_month
from games.words import gettext, gettext_noop

LEVELS = {1: gettext_lazy("Easy"), 2: gettext_lazy("Medium"), 3: gettext_lazy("Hard")}
_TITLES = {
    1: gettext_noop("Easy puzzle"),
    2: gettext_noop("Medium puzzle"),
    3: gettext_noop("Hard puzzle"),
}


class Puzzle(models.Model):
    """One of the endless supply, or of a day, or made from a mistake for its player alone."""

    public_id = models.CharField(max_length=20, unique=True, default=new_code)
    variant = models.CharField(max_length=16)
    position = models.TextField()
    best = models.TextField()
    # The line that it is set against: the quickest, or the one that was played.
    obvious = models.TextField(blank=True)
    level = models.PositiveSmallIntegerField(null=True)
    day = models.DateField(null=True, unique=True)
    mistake = models.OneToOneField(Mistake, models.CASCADE, null=True, related_name="puzzle")

    def __str__(self) -> str:
        if self.mistake_id:
            return gettext("From your own game")
        if self.day:
            return gettext("The puzzle of {day}", day=day_and_month(self.day))
        return gettext(_TITLES[self.level or 1])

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
    # The coach's line, if theirs was worse.
    better = models.TextField(blank=True)
    showing_answer = models.BooleanField(default=False)
    # When they were last shown it, or missed a mistake of their own again. Getting it right soon
    # afterwards is not solving it.
    told_at = models.DateTimeField(null=True)
    solved = models.BooleanField(default=False)
    touched_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name_plural = "tries"
        constraints = [models.UniqueConstraint(fields=["player", "puzzle"], name="one_try")]

    def __str__(self) -> str:
        return f"{self.player} at {self.puzzle}"
