from django.db import models
from django.utils import timezone

from games.play.models import Game
from games.players.models import Player

MAX_FEEDBACK = 4000


class Feedback(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, null=True, related_name="feedback")
    game = models.ForeignKey(Game, models.SET_NULL, null=True, related_name="+")
    # The game may go on after the message is sent.
    game_version = models.PositiveIntegerField(default=0)
    text = models.TextField(max_length=MAX_FEEDBACK)
    read = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name_plural = "feedback"

    def __str__(self) -> str:
        return self.text[:60]
