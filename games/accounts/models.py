from django.db import models

from games.players.models import Device, Player


class Transfer(models.Model):
    """A code that lets one more device play as this player. See `codes.py`."""

    token_hash = models.CharField(max_length=64, unique=True)
    player = models.OneToOneField(Player, models.CASCADE, related_name="transfer")
    # It ends with the device that shows it. One that has none is from before codes, and is void.
    device = models.ForeignKey(Device, models.CASCADE, null=True, related_name="+")
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"A transfer of {self.player}"
