import secrets
from typing import Any, ClassVar
from zoneinfo import ZoneInfo

from django.contrib.auth.models import AbstractUser, UserManager
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy

from games.players.looks import NO_PICTURE
from games.players.names import MAX_NAME_LENGTH, computer_name, name_key
from games.players.zones import zone_or_utc


def new_code() -> str:
    return secrets.token_hex(10)


class _Accounts(UserManager["Account"]):
    use_in_migrations = False

    def get_by_natural_key(self, username: str | None) -> "Account":
        """Look-alike names are one name, to Django's commands too."""
        return self.get(name_key=name_key(username or ""))


class Account(AbstractUser):
    """Django's user: a password for a player, or an operator's way into the admin."""

    username = models.CharField("name", max_length=150, unique=True)
    name_key = models.TextField(unique=True, editable=False)
    # The name before a rename. It signs in too, until the new one has been used.
    former_key = models.TextField(blank=True, db_index=True, editable=False)

    objects: ClassVar[_Accounts] = _Accounts()

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.name_key = name_key(self.username)
        super().save(*args, **kwargs)


class Player(models.Model):
    class Audience(models.TextChoices):
        """Who may watch."""

        ANYONE = "anyone", gettext_lazy("Anyone")
        LINK = "link", gettext_lazy("Those with the link")
        FRIENDS = "friends", gettext_lazy("Friends")
        NOBODY = "nobody", gettext_lazy("Nobody")

    public_id = models.CharField(max_length=20, unique=True, default=new_code, editable=False)
    # The public ids of the guests who were merged into this player.
    former_ids = models.JSONField(default=list, editable=False)
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    name_key = models.TextField(db_index=True, editable=False)
    account = models.OneToOneField(Account, models.SET_NULL, null=True, blank=True)
    invite_code = models.CharField(max_length=20, unique=True, default=new_code, editable=False)
    audience = models.CharField(max_length=8, choices=Audience, default=Audience.LINK)
    # Raised by `note_change`, so that open sockets ask again who may see what.
    audience_revision = models.PositiveIntegerField(default=0, editable=False)
    banned = models.BooleanField(default=False)
    # The strength of a computer racer, which has no device. Empty for a person.
    computer_level = models.PositiveSmallIntegerField(null=True, editable=False)
    name_locked = models.BooleanField(default=False)
    # Whether they have made a key, or have said no to one.
    key_offered = models.BooleanField(default=False, editable=False)
    # Their browser's, when it last opened a page.
    zone = models.CharField(max_length=64, default="UTC", editable=False)
    preferences = models.JSONField(default=dict)
    created_at = models.DateTimeField(default=timezone.now)
    seen_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.CheckConstraint(condition=~models.Q(name=""), name="player_has_a_name"),
            models.CheckConstraint(
                condition=models.Q(audience__in=["anyone", "link", "friends", "nobody"]),
                name="a_known_audience",
            ),
        ]

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.name_key = name_key(self.name)
        super().save(*args, **kwargs)

    def get_absolute_url(self) -> str:
        return reverse("player", args=[self.public_id])

    @property
    def all_ids(self) -> list[str]:
        """A browser may keep waiting moves under any of these."""
        return [self.public_id, *self.former_ids]

    @property
    def is_offered_a_key(self) -> bool:
        return not (self.account_id or self.key_offered)

    @property
    def time_zone(self) -> ZoneInfo:
        return zone_or_utc(self.zone)

    @property
    def picture(self) -> str:
        """The key of the one that they chose, if any."""
        key: str = self.preferences.get("picture", NO_PICTURE)
        return "" if key == NO_PICTURE else key

    @property
    def shown_name(self) -> str:
        """A computer's is in the reader's language."""
        return computer_name(self.computer_level) if self.computer_level else self.name


class Device(models.Model):
    """A browser that plays as a player. A copy of the database cannot pose as it."""

    token_hash = models.CharField(max_length=64, unique=True)
    player = models.ForeignKey(Player, models.CASCADE, related_name="devices")
    # Such as "Firefox on Android".
    kind = models.CharField(max_length=40, blank=True)
    seen_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"A device of {self.player}"


class FormerDevice(models.Model):
    """A token that was signed out. Nothing says whose it was."""

    token_hash = models.CharField(max_length=64, unique=True)
    ended_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"A device until {self.ended_at}"


class Key(models.Model):
    """A few words that bring their player back, on any device."""

    player = models.OneToOneField(Player, models.CASCADE, related_name="key")
    words_hash = models.CharField(max_length=64, unique=True)
    language = models.CharField(max_length=16)
    made_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"The key of {self.player}"


class Relation(models.Model):
    """One player's side of a friendship, which has two such rows, or a block, which has one."""

    class Kind(models.TextChoices):
        FRIEND = "friend"
        BLOCK = "block"

    player = models.ForeignKey(Player, models.CASCADE, related_name="relations", db_index=False)
    other = models.ForeignKey(Player, models.CASCADE, related_name="+")
    kind = models.CharField(max_length=8, choices=Kind)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "other"], name="one_relation_a_pair"),
            models.CheckConstraint(
                condition=~models.Q(player=models.F("other")), name="no_relation_to_oneself"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.player} to {self.other}: {self.kind}"


class Presence(models.Model):
    """Until when a player counts as online. See `presence.py`."""

    player = models.OneToOneField(Player, models.CASCADE, related_name="presence")
    until = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.player} until {self.until}"


class Receipt(models.Model):
    """What a form was answered, in case it is sent again. The `Repeats` middleware keeps it."""

    key = models.CharField(max_length=64, unique=True)
    salt = models.CharField(max_length=32)
    # The hashes of the browser's token, before and after.
    sent_by = models.CharField(max_length=64)
    left_as = models.CharField(max_length=64)
    location = models.TextField()
    messages = models.JSONField()
    expires_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"A receipt until {self.expires_at}"
