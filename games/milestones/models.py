from django.db import models

from games.play.models import Game
from games.players.models import Player


class Told(models.Model):
    """That a milestone is no longer news. Whether it has been reached is never stored."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="told", db_index=False)
    key = models.CharField(max_length=16)
    # The game whose result tells it. Empty for one that was already old when it was found.
    game = models.ForeignKey(Game, models.SET_NULL, null=True, related_name="+")

    class Meta:
        verbose_name_plural = "told"
        constraints = [models.UniqueConstraint(fields=["player", "key"], name="told_once")]

    def __str__(self) -> str:
        return f"{self.key}, told to {self.player}"
