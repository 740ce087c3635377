from django.db import models

from games.play.models import Game


class ProvedDeal(models.Model):
    """A deal that the solver has won. Until it is taken, it is part of the supply."""

    variant = models.CharField(max_length=16)
    number = models.CharField(max_length=20)
    grade = models.CharField(max_length=8)
    # Secret deals have long numbers, and go only to dailies and races.
    secret = models.BooleanField(default=False)
    taken = models.BooleanField(default=False)

    class Meta:
        indexes = [models.Index(fields=["taken", "secret", "variant"], name="the_supply")]
        constraints = [models.UniqueConstraint(fields=["variant", "number"], name="one_proof")]

    def __str__(self) -> str:
        return f"A proved {self.variant} deal ({self.grade})"


class HintLine(models.Model):
    """The winning line that a game's hints follow. Solving afresh each time could circle."""

    game = models.OneToOneField(Game, models.CASCADE, related_name="hint_line")
    moves = models.TextField()

    def __str__(self) -> str:
        return self.moves


class Review(models.Model):
    """Where a finished game stopped being winnable, counted along the moves that it kept."""

    game = models.OneToOneField(Game, models.CASCADE, related_name="review")
    last_winnable = models.IntegerField(null=True)
    first_lost = models.IntegerField(null=True)
    win = models.TextField(blank=True)

    def __str__(self) -> str:
        return f"Review of {self.game}"
