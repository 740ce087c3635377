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
    # The `games.coach.EDITION` that made it. An earlier one's is made again when it is opened.
    edition = models.PositiveSmallIntegerField(default=0)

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
    # Found only by an earlier edition. Its review no longer shows it, but its puzzle stays.
    withdrawn = models.BooleanField(default=False)

    class Meta:
        ordering = ["-cost", "pk"]

    def __str__(self) -> str:
        return f"{self.played} where {self.best} was better"

    @property
    def chance_after(self) -> float:
        return max(0, self.chance - self.cost)

    @property
    def points(self) -> int:
        """Between the two chances as they are shown."""
        return round(100 * self.chance) - round(100 * self.chance_after)

    @property
    def reason(self) -> str:
        table = Visible.of(unpack(self.review.game.deal.variant, self.position))
        return compare(table, parse_moves(self.best), parse_moves(self.played))


class WaitingReview(models.Model):
    """A game's place in the queue of `review_queue.py`."""

    class Depth(models.IntegerChoices):
        """Each takes in those before it."""

        ACCURACY = 0  # The coach's review, for a profile's chart.
        OPENED = 1  # And whether its mistakes came before the game was lost.
        SOLVER = 2
        LONGER = 3

    game = models.OneToOneField(Game, models.CASCADE, related_name="waiting_review")
    depth = models.PositiveSmallIntegerField(choices=Depth)
    # Whether the game's own player has asked for the solver's part.
    hindsight = models.BooleanField(default=False)
    turn_at = models.DateTimeField(db_index=True)
    # Renewed by the process that works on it.
    held_until = models.DateTimeField(null=True)
    tries = models.PositiveSmallIntegerField(default=0)

    def __str__(self) -> str:
        return f"{self.game} waiting for its review"


class LongInput(models.Model):
    """A record too long for a link, kept for a while so that its answer has an address."""

    key = models.CharField(max_length=32, unique=True)
    text = models.TextField()
    given_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.key
