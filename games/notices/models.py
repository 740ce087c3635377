from django.db import models

from games.players.models import Player


class Notice(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="notices", db_index=False)
    # Such as "races/invitation", which `templates/races/notices/invitation.html` puts into words.
    kind = models.CharField(max_length=32)
    sender = models.ForeignKey(Player, models.CASCADE, related_name="+")
    # The address of what it is about. Those that say the same of it are shown as one.
    about = models.CharField(max_length=100, db_index=True)
    details = models.JSONField(default=dict)
    # One that was seen is kept until it expires, so that its app can tell that it was sent.
    seen = models.BooleanField(default=False)
    expires_at = models.DateTimeField()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["player", "kind", "about", "sender"], name="each_notice_once"
            )
        ]

    def __str__(self) -> str:
        return f"{self.kind} for {self.player}"
