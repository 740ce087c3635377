from django.db import models

from games.players.models import Player


class Transfer(models.Model):
    """A one-time link that lets another device play as this guest."""

    token_hash = models.CharField(max_length=64, unique=True)
    player = models.OneToOneField(Player, models.CASCADE, related_name="transfer")
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"A transfer of {self.player}"
