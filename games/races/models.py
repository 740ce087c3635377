import math
from functools import cached_property

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from games.play.ids import random_id
from games.play.models import MILLISECOND, Deal, Game
from games.play.result import Measure, Result
from games.players.models import Player
from games.races.pace import Beat
from games.rules.variants import VARIANTS, Variant
from games.words import gettext

RACE, COMPUTER, CHALLENGE = "race", "computer", "challenge"
"""The keys of its modes."""

FEWEST_RACERS, MOST_RACERS = 2, 8
MINUTES = (5, 10, 15, 30)
OPEN_RACES = "races"
"""The topic of the lists of races that can be joined."""


class Race(models.Model):
    """Its state follows from its times, so a restart of the server changes nothing."""

    public_id = models.CharField(max_length=32, unique=True, default=random_id)
    variant = models.CharField(max_length=16)
    minutes = models.PositiveSmallIntegerField()
    # The difficulty that was asked for. Empty for any winnable deal.
    grade = models.CharField(max_length=8, blank=True)
    # Set by "Race now": its one racer can be paired until then, and their page renews it.
    waiting_until = models.DateTimeField(null=True, db_index=True)
    # Whether people who are not racing may see the racers' cards.
    open_boards = models.BooleanField(default=False)
    # Drawn when all are ready. The race ends when the deal unseals.
    deal = models.OneToOneField(Deal, models.PROTECT, null=True, related_name="race")
    starts_at = models.DateTimeField(null=True)
    rematch = models.OneToOneField("self", models.SET_NULL, null=True, related_name="+")
    # Counts changes to who is in and ready, for sockets.
    revision = models.PositiveIntegerField(default=0)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=Q(deal=None, starts_at=None)
                | Q(deal__isnull=False, starts_at__isnull=False),
                name="a_start_needs_a_deal",
            )
        ]

    def __str__(self) -> str:
        return gettext("{variant} race", variant=self.rules.title)

    def get_absolute_url(self) -> str:
        return reverse("race", args=[self.public_id])

    @property
    def rules(self) -> Variant:
        return VARIANTS[self.variant]

    @property
    def measure(self) -> Measure:
        return self.deal.measure if self.deal else Measure.PROGRESS

    @property
    def topic(self) -> str:
        return f"race.{self.pk}"

    @property
    def state(self) -> str:
        if self.deal is None or self.starts_at is None:
            return "gathering"
        if timezone.now() < self.starts_at:
            return "countdown"
        return "running" if self.deal.sealed else "over"

    @property
    def ms_run(self) -> int:
        """Since the start, and so negative during the countdown."""
        return (timezone.now() - self.starts_at) // MILLISECOND if self.starts_at else 0

    @property
    def seconds_left(self) -> float | None:
        """Until time alone changes its state."""
        now = timezone.now()
        moments = (self.starts_at, self.deal and self.deal.sealed_until)
        return next(((m - now).total_seconds() for m in moments if m and m > now), None)


class Racer(models.Model):
    """The racer who joined first is the host."""

    race = models.ForeignKey(Race, models.CASCADE, related_name="racers", db_index=False)
    # A seat in a race that has started outlives its player, so that the outcome never changes.
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="racers")
    ready = models.BooleanField(default=False)
    # Created when the racer first asks for their cards, which is never before the start.
    game = models.OneToOneField(Game, models.SET_NULL, null=True, related_name="racer")
    left_with = models.PositiveSmallIntegerField(default=0)
    left_with_ms = models.PositiveBigIntegerField(default=0)
    # In the races that this one is a rematch of.
    earlier_wins = models.PositiveIntegerField(default=0)
    # A computer's whole game, made in advance: a `Beat` for each entry. It never leaves the server.
    script = models.JSONField(default=list)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["race", "player"], name="one_seat_a_player")]

    def __str__(self) -> str:
        return f"{self.player} in a race"

    @property
    def result(self) -> Result:
        """With no count of moves, since a race goes by time."""
        if self.script:
            best = max(self.beats_so_far, key=lambda beat: beat.reached, default=None)
            reached, ms = (best.reached, best.ms) if best and best.reached else (0, 0)
        elif self.game:
            reached, ms = self.game.result.reached, self.game.result.ms
        else:
            reached, ms = self.left_with, self.left_with_ms
        return Result(reached, 0, ms, self.race.measure)

    @property
    def resigned(self) -> bool:
        if self.script:
            return any(beat.entry == "resign" for beat in self.beats_so_far)
        return self.game is not None and self.game.status == Game.Status.RESIGNED

    @property
    def done(self) -> bool:
        return self.player_id is None or self.resigned or self.result.won

    @cached_property
    def beats_so_far(self) -> list[Beat]:
        """The entries whose time has come. A race that is over has shown them all."""
        now = math.inf if self.race.state == "over" else self.race.ms_run
        return [beat for beat in map(Beat._make, self.script) if beat.ms <= now]


class Bar(models.Model):
    """Keeps someone out of one race, though they have its link."""

    race = models.ForeignKey(Race, models.CASCADE, related_name="bars", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="race_bars")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["race", "player"], name="barred_once")]

    def __str__(self) -> str:
        return f"{self.player} kept out of a race"


class Challenge(models.Model):
    """An unranked game against the pace of a finished one."""

    game = models.OneToOneField(Game, models.CASCADE, related_name="challenge")
    rival = models.ForeignKey(Game, models.CASCADE, related_name="+")
    # Whether its verdict has been given: when the rival was passed, or else at the game's end.
    decided = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"{self.game} against {self.rival}"

    @property
    def target(self) -> Result:
        return self.rival.result_by(self.game.result.measure)

    @property
    def verdict(self) -> str:
        """Whether the game `beat` its rival, `matched` it, fell `short`, or is still `trying`."""
        mine, theirs = self.game.result.order, self.target.order
        if mine < theirs:
            return "beat"
        return "trying" if not self.game.over else "matched" if mine == theirs else "short"
