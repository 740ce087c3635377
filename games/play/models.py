from datetime import datetime, timedelta
from typing import TYPE_CHECKING

from django.db import models
from django.db.models import F, Q
from django.urls import reverse
from django.utils import timezone

from games.play.result import Measure, Result
from games.players.models import Player
from games.rules import Position
from games.rules.automatic import finishing_moves
from games.rules.history import Step
from games.rules.packing import unpack
from games.rules.variants import VARIANTS, Variant

if TYPE_CHECKING:
    from games.play.mode import Mode

MODES: dict[str, type["Mode"]] = {}
"""Each mode by its key. Defining a `Mode` adds it."""
CASUAL, PACKED = "casual", "packed"
"""The modes in which a game can be offered."""
UNTOUCHED = Q(version=0, timed=False, ends_by=None, start=F("deal__cards"), deal__number__gt="")
"""Games with no move that the deal's link gives again, and so are no game played."""

# A browser that crashes cannot pause its game, so a casual clock stops by itself after this.
IDLE_LIMIT = timedelta(minutes=10)
MILLISECOND = timedelta(milliseconds=1)


class Deal(models.Model):
    variant = models.CharField(max_length=16)
    # Text, because deal numbers overflow SQL integers. Empty for a layout typed by hand.
    number = models.CharField(max_length=20, blank=True)
    cards = models.TextField()
    sealed_until = models.DateTimeField(null=True, blank=True)
    # Whether its daily or its race goes by `Measure.HOME`.
    by_home = models.BooleanField(default=False)

    class Meta:
        indexes = [
            models.Index(
                fields=["sealed_until"],
                condition=Q(sealed_until__isnull=False),
                name="deals_once_sealed",
            )
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["variant", "number"], condition=~Q(number=""), name="one_deal_per_number"
            )
        ]

    def __str__(self) -> str:
        return f"{self.rules.name} deal {self.public_number or '(no public number)'}"

    @property
    def rules(self) -> Variant:
        return VARIANTS[self.variant]

    @property
    def measure(self) -> Measure:
        return Measure.HOME if self.by_home else Measure.PROGRESS

    @property
    def sealed(self) -> bool:
        return self.sealed_until is not None and timezone.now() < self.sealed_until

    @property
    def seconds_sealed(self) -> float | None:
        left = (self.sealed_until - timezone.now()).total_seconds() if self.sealed_until else 0
        return left if left > 0 else None

    @property
    def public_number(self) -> int | None:
        """The number, unless it is a secret. Pages use only this."""
        return int(self.number) if self.number and not self.sealed else None

    @property
    def link(self) -> str | None:
        number = self.public_number
        return reverse("deal", args=[self.variant, number]) if number else None


class StepFields(models.Model):
    """A `Step` of the rules and the time played, as a game and each of its moves store them."""

    position = models.TextField()
    move_count = models.PositiveIntegerField(default=0)
    undo_to = models.PositiveIntegerField(null=True, blank=True)
    redo_to = models.PositiveIntegerField(null=True, blank=True)
    played_ms = models.PositiveBigIntegerField(default=0)
    entry = models.TextField(blank=True)

    class Meta:
        abstract = True

    def as_step(self, variant: str, number: int) -> Step:
        position = unpack(variant, self.position)
        resigned = self.entry == "resign"
        return Step(position, number, self.move_count, self.undo_to, self.redo_to, resigned)


class Game(StepFields):
    """One player's game. Its step fields repeat those of its last move."""

    class Status(models.TextChoices):
        PLAYING = "playing"
        WON = "won"
        RESIGNED = "resigned"
        EXPIRED = "expired"

    public_id = models.CharField(max_length=32, unique=True)
    player = models.ForeignKey(Player, models.CASCADE, related_name="games", db_index=False)
    deal = models.ForeignKey(Deal, models.PROTECT, related_name="games")
    mode_key = models.CharField(max_length=16, default=CASUAL)
    start = models.TextField()
    version = models.PositiveIntegerField(default=0)
    status = models.CharField(max_length=8, choices=Status, default=Status.PLAYING)
    assisted = models.BooleanField(default=False)
    # Whether its player has asked, after its end, what the face-down cards would have allowed.
    hindsight = models.BooleanField(default=False)

    # The most cards it has had home, and the moves and time when it first had them.
    score = models.PositiveSmallIntegerField(default=0)
    score_moves = models.PositiveIntegerField(default=0)
    score_ms = models.PositiveBigIntegerField(default=0)
    # The same for its progress.
    progress = models.PositiveSmallIntegerField(default=0)
    progress_moves = models.PositiveIntegerField(default=0)
    progress_ms = models.PositiveBigIntegerField(default=0)
    # Whether its contest goes by `Measure.HOME`.
    by_home = models.BooleanField(default=False)

    running_since = models.DateTimeField(null=True, blank=True)
    # A timed game runs against the wall clock, cannot be paused, and ends when its deal unseals.
    timed = models.BooleanField(default=False)
    # Any game ends at this time, if it has one and that is sooner.
    ends_by = models.DateTimeField(null=True, blank=True)
    # When time next changes it: at its deadline, or at a computer's next move.
    due_at = models.DateTimeField(null=True, blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    touched_at = models.DateTimeField(default=timezone.now)

    set_aside = False
    """Whether its player has touched another game since. Known only when it is read for a move."""

    class Meta:
        indexes = [
            models.Index(fields=["player", "-touched_at"], name="games_by_recency"),
            models.Index(
                fields=["touched_at"], condition=Q(status="playing"), name="games_under_way"
            ),
            models.Index(fields=["due_at"], condition=Q(due_at__isnull=False), name="games_due"),
            models.Index(fields=["player"], condition=Q(assisted=True), name="assisted_games"),
        ]
        constraints = [
            models.CheckConstraint(
                condition=Q(status="won", score=52)
                | Q(status__in=["playing", "resigned", "expired"], score__lt=52),
                name="won_means_52_home",
            ),
            models.CheckConstraint(
                condition=Q(status="playing") | Q(running_since=None, due_at=None),
                name="clock_stops_at_the_end",
            ),
        ]

    def __str__(self) -> str:
        return self.public_id

    def get_absolute_url(self) -> str:
        return reverse("game", args=[self.public_id])

    @property
    def mode(self) -> "Mode":
        return MODES[self.mode_key](self)

    @property
    def step(self) -> Step:
        """Until its clock starts, every card is face down, whoever asks."""
        step = self.as_step(self.deal.variant, self.version)
        return step._replace(position=step.position.undealt()) if self.ms_to_wait else step

    @property
    def ms_to_wait(self) -> int:
        """A racer is brought to the table before the start."""
        if self.version or not (self.timed and self.running_since):
            return 0
        return max(0, -((timezone.now() - self.running_since) // MILLISECOND))

    @property
    def start_position(self) -> Position:
        return unpack(self.deal.variant, self.start)

    @property
    def deadline(self) -> datetime | None:
        ends = self.deal.sealed_until if self.timed else None, self.ends_by
        return min(filter(None, ends), default=None)

    @property
    def state(self) -> str:
        """The status. It is `expired` from the deadline on, a moment before that is stored."""
        late = self.deadline is not None and timezone.now() >= self.deadline
        return "expired" if late and self.status == self.Status.PLAYING else str(self.status)

    @property
    def over(self) -> bool:
        return self.state != self.Status.PLAYING

    @property
    def is_fresh_deal(self) -> bool:
        """As `UNTOUCHED` says it of many."""
        from_its_deal = bool(self.deal.number) and self.start == self.deal.cards
        return from_its_deal and not (self.version or self.timed or self.ends_by)

    @property
    def awaits_finish(self) -> bool:
        """Whether it is as good as won: its player has only to press Finish."""
        return not self.over and bool(finishing_moves(self.step.position))

    @property
    def result(self) -> Result:
        return self.result_by(Measure.HOME if self.by_home else Measure.PROGRESS)

    def result_by(self, measure: Measure) -> Result:
        if measure is Measure.HOME:
            return Result(self.score, self.score_moves, self.score_ms, measure)
        return Result(self.progress, self.progress_moves, self.progress_ms)

    @property
    def has_just_gained(self) -> bool:
        """Whether its latest move has bettered its result."""
        return 0 < self.result.moves == self.move_count and self.entry != "resign"

    @property
    def vegas_score(self) -> int:
        return 5 * self.score - 52

    @property
    def time_ms(self) -> int:
        return self.clock(timezone.now())[0]

    def note_best(self, position: Position) -> None:
        """It stands so at its present move and time."""
        when = self.move_count, self.played_ms
        if (home := position.home) > self.score:
            self.score, self.score_moves, self.score_ms = home, *when
        if (progress := position.progress) > self.progress:
            self.progress, self.progress_moves, self.progress_ms = progress, *when

    def clock(self, now: datetime) -> tuple[int, int]:
        """Milliseconds played by `now`, and how many more the clock can run without a move."""
        if self.running_since is None or (self.timed and now < self.running_since):
            return self.played_ms, 0
        stops_at = (self.timed and self.deadline) or self.running_since + IDLE_LIMIT
        until = max(self.running_since, min(now, stops_at))
        ran, left = until - self.running_since, stops_at - until
        return self.played_ms + ran // MILLISECOND, left // MILLISECOND


class Move(StepFields):
    """One entry of a game's history. A trigger in the database refuses any change to it."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="history", db_index=False)
    number = models.PositiveIntegerField()
    command_id = models.CharField(max_length=64)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "number"], name="one_move_per_number"),
            models.UniqueConstraint(fields=["game", "command_id"], name="a_command_applies_once"),
            models.CheckConstraint(
                condition=Q(number__gte=1) & ~Q(entry=""), name="a_move_is_numbered_and_named"
            ),
            models.CheckConstraint(
                condition=Q(undo_to__lt=F("number")) & Q(redo_to__lt=F("number")),
                name="undo_and_redo_lead_back",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.number}. {self.entry}"
