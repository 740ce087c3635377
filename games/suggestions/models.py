from django.db import models
from django.urls import reverse

from games.notices.models import Notice
from games.play.models import Game
from games.players.models import Player
from games.players.preferences import Preferences

CALL = "suggestions/call"
"""The kind of notice that a call for help sends."""


def calls_about(game: Game) -> models.QuerySet[Notice]:
    return Notice.objects.filter(kind=CALL, about=game.get_absolute_url())


class Helping(models.Model):
    """What a game's player has said to suggestions. It changes under the game's lock."""

    class Answer(models.TextChoices):
        NONE = "none"
        YES = "yes"
        NO = "no"

    game = models.OneToOneField(Game, models.CASCADE, related_name="+")
    answer = models.CharField(max_length=4, choices=Answer, default=Answer.NONE)
    # In the link of its call for help, while there is one.
    code = models.CharField(max_length=20, unique=True, null=True, blank=True)
    # The one of the player's windows that plays a partner's moves, by the name that it gave itself.
    window = models.CharField(max_length=20, blank=True)
    revision = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"Help with {self.game}"

    @classmethod
    def of(cls, game: Game) -> "Helping":
        """It may not be stored yet."""
        helping = (cls.objects.filter(game=game).first() if game.pk else None) or cls()
        helping.game = game
        return helping

    @property
    def muted(self) -> bool:
        """Asking for help outweighs the preference."""
        if self.code or not self.game.pk:
            return False
        preferences = Preferences.load(self.game.player.preferences)
        return self.answer == self.Answer.NO or preferences.mute_suggestions

    @property
    def welcome(self) -> bool:
        """Whether the player is shown the moves that are suggested."""
        return self.answer == self.Answer.YES and not self.muted

    @property
    def link(self) -> str | None:
        return reverse("call_for_help", args=[self.code]) if self.code else None


class Helper(models.Model):
    """Someone who has suggested a move in a game, or has come by its link to do so."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="+", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    by_link = models.BooleanField(default=False)
    # Whether the player's page plays their suggestions as they come.
    plays = models.BooleanField(default=False)
    # How many of their suggestions were played, before the latest.
    taken = models.PositiveIntegerField(default=0)

    # Their latest suggestion, which the next replaces.
    move = models.CharField(max_length=8, blank=True)
    version = models.PositiveIntegerField(default=0)
    # The revision at which it came, so that earlier ones keep their places.
    arrival = models.PositiveIntegerField(default=0)
    passed_over = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "player"], name="one_helper_each")]

    def __str__(self) -> str:
        return f"{self.player} helping with {self.game}"

    def stands_in(self, game: Game) -> bool:
        """Whether their suggestion waits for the player now."""
        waits = self.version == game.version and not (self.passed_over or game.over)
        return bool(self.move) and waits

    def was_played_in(self, game: Game) -> bool:
        """Whether the entry after their suggestion was that move, however it was made."""
        if not self.move or self.version == game.version:
            return False
        return game.history.get(number=self.version + 1).entry.split("+")[0] == self.move

    def settle(self, helping: Helping) -> None:
        """Count their suggestion if it was shown and played, and forget it. It is not saved."""
        self.taken += helping.welcome and self.was_played_in(helping.game)
        self.move, self.passed_over = "", False
