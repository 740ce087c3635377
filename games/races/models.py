import math
from datetime import datetime, timedelta
from functools import cached_property

from django.db import models
from django.db.models import Exists, F, OuterRef, Q
from django.urls import reverse
from django.utils import timezone

from games.play.ids import random_id
from games.play.models import MILLISECOND, Deal, Game
from games.play.result import Result
from games.players.models import Player
from games.races.pace import Beat, best_of
from games.rules.variants import VARIANTS, Variant
from games.words import gettext

RACE, COMPUTER, CHALLENGE = "race", "computer", "challenge"
"""The keys of its modes."""

FEWEST_RACERS, MOST_RACERS, MOST_COMPUTERS = 2, 100, 7
A_FEW = 8
"""So many racers are all named on a phone, and get to the table quickly."""
LENGTHS = range(1, 8)
MINUTES = (5, 10, 15, 30)
PAUSE = timedelta(seconds=45)
"""From the end of a round to the next one's countdown."""
FORSAKEN = timedelta(hours=1)
"""A round that could not begin for so long does not begin by itself."""
OPEN_RACES = "races"
"""The topic of the lists of races that can be joined."""


class Race(models.Model):
    """With several rounds it is a match. Its state follows from stored times."""

    public_id = models.CharField(max_length=32, unique=True, default=random_id)
    variant = models.CharField(max_length=16)
    minutes = models.PositiveSmallIntegerField()
    # The difficulty that was asked for. Empty for any winnable deal.
    grade = models.CharField(max_length=8, blank=True)
    # Whether people who are not racing may see the racers' cards.
    open_boards = models.BooleanField(default=False)
    # In rounds: how many it is to have, and how many have begun.
    length = models.PositiveSmallIntegerField(default=1)
    begun = models.PositiveSmallIntegerField(default=0)
    # The secret numbers of the deals for the rounds to come.
    reserved = models.JSONField(default=list)

    host = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="races_hosted")
    host_since = models.DateTimeField(default=timezone.now)
    # Set by "Race now": its one racer can be paired until then, and their page renews it.
    waiting_until = models.DateTimeField(null=True, db_index=True)
    # Strangers who were paired have no host, and nobody joins them.
    paired = models.BooleanField(default=False)

    # When it is planned to start.
    hour = models.DateTimeField(null=True)
    reminded = models.BooleanField(default=False)
    # When the next round was asked for.
    called_at = models.DateTimeField(null=True)
    # When the chore next has something to do for it.
    due_at = models.DateTimeField(null=True, db_index=True)

    rematch = models.OneToOneField("self", models.SET_NULL, null=True, related_name="+")
    # The first of the races whose rematches have led to this one. They share a table.
    series = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")
    # Counts its changes, for sockets.
    revision = models.PositiveIntegerField(default=0)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        if self.is_a_night:
            return gettext("{variant} game night", variant=self.rules.title)
        return gettext("{variant} race", variant=self.rules.title)

    def get_absolute_url(self) -> str:
        return reverse("race", args=[self.public_id])

    @property
    def rules(self) -> Variant:
        return VARIANTS[self.variant]

    @property
    def topic(self) -> str:
        return f"race.{self.pk}"

    @property
    def is_a_night(self) -> bool:
        return self.length > 1 or self.hour is not None

    @cached_property
    def round(self) -> "Round | None":
        """The latest to begin."""
        rounds = self.rounds.all() if self.begun else ()
        return next((each for each in rounds if each.number == self.begun), None)

    @property
    def state(self) -> str:
        """One of gathering, countdown, running, pause and over."""
        if self.round is None:
            return "gathering"
        state = self.round.state
        more = self.begun < self.length and timezone.now() < self.round.ends_at + FORSAKEN
        return "pause" if state == "over" and more else state

    @property
    def in_a_round(self) -> bool:
        return self.state in ("countdown", "running")

    @property
    def seated(self) -> models.QuerySet["Racer"]:
        return self.racers.filter(gone="")

    @property
    def people(self) -> models.QuerySet["Racer"]:
        return self.seated.filter(player__computer_level=None)

    @property
    def computers(self) -> models.QuerySet["Racer"]:
        return self.seated.filter(player__computer_level__gt=0)

    @property
    def countdown(self) -> timedelta:
        """Time for everyone to be brought to the table."""
        size = self.seated.count()
        return timedelta(seconds=5 if size <= A_FEW else 10 if size <= MOST_RACERS // 2 else 20)

    @property
    def calls_at(self) -> datetime | None:
        """When the next countdown begins. After a round that nobody came to, the host must ask."""
        if self.called_at or self.state not in ("gathering", "pause"):
            return self.called_at
        if self.round is None:
            return self.hour and self.hour - self.countdown
        came = self.round.runs.filter(played=True, racer__player__computer_level=None).exists()
        return self.round.ends_at + PAUSE if came else None

    @staticmethod
    def is_due(calls_at: datetime) -> bool:
        return calls_at <= timezone.now() < calls_at + FORSAKEN


def unfinished() -> models.QuerySet[Race]:
    """Those that may not be over. `Race.state` has the last word."""
    sealed = Round.objects.filter(race=OuterRef("pk"), deal__sealed_until__gt=timezone.now())
    return Race.objects.filter(Q(begun__lt=F("length")) | Exists(sealed))


class _WithDeal(models.Manager["Round"]):
    def get_queryset(self) -> models.QuerySet["Round"]:
        return super().get_queryset().select_related("deal")


class Round(models.Model):
    """It is stored when its countdown begins, and ends when its deal unseals."""

    race = models.ForeignKey(Race, models.CASCADE, related_name="rounds", db_index=False)
    number = models.PositiveSmallIntegerField()
    deal = models.OneToOneField(Deal, models.PROTECT, related_name="round")
    starts_at = models.DateTimeField()

    objects = _WithDeal()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["race", "number"], name="each_round_once")]

    def __str__(self) -> str:
        return gettext("Round {number} of {length}", number=self.number, length=self.race.length)

    @property
    def ends_at(self) -> datetime:
        return self.deal.sealed_until or self.starts_at

    @property
    def state(self) -> str:
        if timezone.now() < self.starts_at:
            return "countdown"
        return "running" if self.deal.sealed else "over"

    @property
    def ms_run(self) -> int:
        """Since the start, and so negative during the countdown."""
        return (timezone.now() - self.starts_at) // MILLISECOND

    def all_runs(self) -> list["Run"]:
        return list(self.runs.select_related("racer"))


class Racer(models.Model):
    """A seat. Once played in, it outlives its player, so that the outcome never changes."""

    class Gone(models.TextChoices):
        LEFT = "left"
        REMOVED = "removed"

    race = models.ForeignKey(Race, models.CASCADE, related_name="racers", db_index=False)
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="racers")
    gone = models.CharField(max_length=8, choices=Gone, blank=True)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["race", "player"], name="one_seat_a_player")]

    def __str__(self) -> str:
        return f"{self.player} in a race"

    @property
    def level(self) -> int:
        """A computer's, or 0 for a person."""
        return (self.player and self.player.computer_level) or 0


class Run(models.Model):
    """A racer's go at one round. It repeats its game's result, and keeps it if the game goes."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="runs", db_index=False)
    racer = models.ForeignKey(Racer, models.CASCADE, related_name="runs")
    # Created when the racer comes to the table.
    game = models.OneToOneField(Game, models.SET_NULL, null=True, related_name="run")
    played = models.BooleanField(default=False)
    # A computer's are those of its whole game.
    reached = models.PositiveSmallIntegerField(default=0)
    ms = models.PositiveBigIntegerField(default=0)
    stopped = models.BooleanField(default=False)
    # A computer's whole game, made in advance: a `Beat` for each entry. It never leaves the server.
    script = models.JSONField(default=list)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["round", "racer"], name="one_run_a_round")]

    def __str__(self) -> str:
        return f"{self.racer}, round {self.round.number}"

    @cached_property
    def result(self) -> Result:
        """With no count of moves, since a race goes by time."""
        reached, ms = best_of(self.beats_so_far) if self.script else (self.reached, self.ms)
        return Result(reached, 0, ms, self.round.deal.measure)

    @property
    def resigned(self) -> bool:
        if self.script:
            return any(beat.entry == "resign" for beat in self.beats_so_far)
        return self.stopped

    @property
    def done(self) -> bool:
        return self.resigned or self.result.won or bool(self.racer.gone)

    @cached_property
    def beats_so_far(self) -> list[Beat]:
        """The entries whose time has come. A round that is over has shown them all."""
        now = math.inf if self.round.state == "over" else self.round.ms_run
        return [beat for beat in map(Beat._make, self.script) if beat.ms <= now]


class Bar(models.Model):
    """Keeps someone out of a race and its rematches, though they have the link."""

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
