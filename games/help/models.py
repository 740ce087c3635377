from django.db import models

from games.coach import compare
from games.play.models import Game
from games.rules import Visible
from games.rules.moves import parse_moves
from games.rules.packing import unpack


class HintLine(models.Model):
    """The line that a game's hints follow. Searching afresh each time would change the plan."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="hint_lines", db_index=False)
    # Whether it is the solver's win, or the coach's stretch.
    peeks = models.BooleanField(default=True)
    # The position that it begins at. Earlier releases kept none.
    start = models.TextField(blank=True, default="")
    moves = models.TextField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "peeks"], name="one_hint_line")]

    def __str__(self) -> str:
        return self.moves


class Review(models.Model):
    """The solver's review: where a game stopped being winnable, along the moves that it kept."""

    game = models.OneToOneField(Game, models.CASCADE, related_name="review")
    last_winnable = models.IntegerField(null=True)
    first_lost = models.IntegerField(null=True)
    win = models.TextField(blank=True)

    def __str__(self) -> str:
        return f"Review of {self.game}"


class CoachReview(models.Model):
    """A finished game's luck and play, judged from the cards that were face up."""

    game = models.OneToOneField(Game, models.CASCADE, related_name="coach_review")
    # Whether its chances are for a deal that is known to be winnable, or for a random one.
    proved = models.BooleanField()
    accuracy = models.FloatField(null=True)
    # A `Turn` of `coach_review.py` for each decision.
    turns = models.JSONField()

    def __str__(self) -> str:
        return f"The coach's review of {self.game}"


class Mistake(models.Model):
    """One of a review's costliest decisions, from where the two lines part."""

    review = models.ForeignKey(CoachReview, models.CASCADE, related_name="mistakes")
    # The place in the game's history, and the count of moves there.
    frame = models.PositiveIntegerField()
    moves_before = models.PositiveIntegerField()
    position = models.TextField()
    played = models.TextField(blank=True)
    best = models.TextField()
    chance = models.FloatField()
    cost = models.FloatField()

    class Meta:
        ordering = ["-cost", "pk"]

    def __str__(self) -> str:
        return f"{self.played} where {self.best} was better"

    @property
    def points(self) -> int:
        return round(100 * self.cost)

    @property
    def reason(self) -> str:
        table = Visible.of(unpack(self.review.game.deal.variant, self.position))
        return compare(table, parse_moves(self.best), parse_moves(self.played))


class LongInput(models.Model):
    """A record too long for a link, kept for a while so that its answer has an address."""

    key = models.CharField(max_length=32, unique=True)
    text = models.TextField()
    given_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.key
