from django.db import models
from django.utils import timezone

from games.notices.models import Notice
from games.players.models import Device, Player
from games.push.choices import Choice


class Subscription(models.Model):
    """Where a device is reached, and with what. Its browser says so again when anything changes."""

    device = models.OneToOneField(Device, models.CASCADE, related_name="+")
    endpoint = models.TextField(unique=True)
    # Which of `settings.PUSH_SERVICES` the endpoint belongs to.
    service = models.CharField(max_length=64)
    p256dh = models.CharField(max_length=88)
    auth = models.CharField(max_length=24)
    # The host by which the browser knows this site. The service is given it as our contact.
    site = models.TextField()
    language = models.CharField(max_length=16)

    invitations = models.BooleanField(default=False)
    calls = models.BooleanField(default=False)
    winners = models.BooleanField(default=False)
    streaks = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"A subscription at {self.service}"

    @property
    def choices(self) -> list[str]:
        return [choice for choice in Choice.values if getattr(self, choice)]


class Push(models.Model):
    """A notice that has yet to reach one device's push service."""

    notice = models.ForeignKey(Notice, models.CASCADE, related_name="+")
    # With a constraint, a sign-out and an invitation that commit together would fail one of them.
    # One that outlives its subscription is never read, and goes with its notice.
    subscription = models.ForeignKey(
        Subscription, models.CASCADE, related_name="+", db_constraint=False
    )
    due_at = models.DateTimeField(default=timezone.now, db_index=True)
    tries = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"A push due at {self.due_at}"


class Refusal(models.Model):
    """A player who said no to notifications, and is not offered them again."""

    player = models.OneToOneField(Player, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"No notifications for {self.player}"
