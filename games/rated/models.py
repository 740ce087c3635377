from django.db import models
from django.db.models import Q

from games.play.models import Game
from games.players.models import Player
from games.rated.scale import Skill

RATED = "rated"
"""The mode's key."""
VARIANT = "yukon"


class Rating(models.Model):
    """A player's `Skill`. It follows from the scores of their results that count, in order."""

    player = models.OneToOneField(Player, models.CASCADE, related_name="rating")
    strength = models.FloatField(default=Skill().strength)
    games = models.PositiveIntegerField(default=0)
    points = models.IntegerField(default=Skill().points)

    class Meta:
        indexes = [models.Index(fields=["-points", "id", "games"], name="the_ladder")]

    def __str__(self) -> str:
        return f"{self.player}: {self.points}"

    @property
    def skill(self) -> Skill:
        return Skill(self.strength, self.games)

    def become(self, skill: Skill) -> None:
        self.strength, self.games, self.points = skill.strength, skill.games, skill.points
        self.save(update_fields=["strength", "games", "points"])


class RatedGame(models.Model):
    """It is made with its game. Its score is stored once, and is never worked out again."""

    game = models.OneToOneField(Game, models.CASCADE, related_name="rated")
    # Empty once a merge has kept another rating.
    rating = models.ForeignKey(Rating, models.SET_NULL, null=True, related_name="results")
    struck = models.BooleanField(default=False)
    # Once its game is over: when to score it, until that is done.
    due_at = models.DateTimeField(null=True)
    score = models.FloatField(null=True)
    # Whether it ended with a fair chance left.
    stopped = models.BooleanField(default=False)
    # The rating that it led to, and by how much.
    points = models.IntegerField(null=True)
    change = models.IntegerField(default=0)

    class Meta:
        indexes = [
            models.Index(fields=["id"], condition=Q(due_at__isnull=False), name="scores_due")
        ]

    def __str__(self) -> str:
        return f"Rated game {self.game}"

    @property
    def counts(self) -> bool:
        return self.rating_id is not None and not self.struck
