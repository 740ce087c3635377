"""Reviewing a finished game: the move that lost it, and one that would have kept it."""

from typing import NamedTuple

from games.chores import give_back_connection
from games.coach.wording import better_play
from games.engines.jobs import TurningPoint, find_turning_point
from games.engines.pool import pool
from games.help.coach_review import hold
from games.help.models import Mistake, Review
from games.play import access
from games.play.kept_line import kept_line
from games.play.models import Game
from games.play.records import record_of
from games.players.visitors import Visitor
from games.rules import Position, Record
from games.rules.history import format_entry
from games.rules.moves import format_moves, parse_moves
from games.rules.packing import pack
from games.transactions import writing

REVIEW_SECONDS = 4.0
LONGER_SECONDS = 12.0


class Findings(NamedTuple):
    """A review in the terms of the game's move list. Numbers are history numbers."""

    kind: str
    """`lost` at one move, lost `somewhere` in a stretch, `never` winnable, `still` winnable at
    the end, lost `by` some move, `unclear` after some move, or wholly `unknown`."""
    suspects: tuple[int, ...] = ()
    """The moves after the last winnable position, up to the first lost one."""
    counts: tuple[int, ...] = ()
    """The game's count of moves after each of them, as its replay shows it."""
    played: str = ""
    """The first suspect, in notation."""
    before: int = 0
    """The last winnable position."""
    moves_before: int = 0
    better: str = ""
    position: Position | None = None
    win: Record | None = None
    """The game as it went until that position, and then a winning line."""

    @property
    def settled(self) -> bool:
        return self.kind in ("lost", "never", "still")

    def can_be_won_at(self, mistake: Mistake) -> bool | None:
        """None where the solver does not know."""
        # A mistake may begin among an entry's automatic moves, which are safe.
        if self.position and (
            mistake.frame < self.before or mistake.position == pack(self.position)
        ):
            return True
        if self.kind in ("never", "lost"):
            return False
        found_a_loss = self.kind in ("somewhere", "by")
        return False if found_a_loss and mistake.frame >= self.suspects[-1] else None


def findings(visitor: Visitor, game: Game) -> Findings | None:
    """What the game's review found, if it has had one. Its own player must have asked."""
    return None if awaits_asking(visitor, game) else findings_of(game)


def awaits_asking(visitor: Visitor, game: Game) -> bool:
    return access.owns(visitor, game) and not game.hindsight


def awaits_search(game: Game) -> bool:
    lost = game.status != Game.Status.WON
    return lost and not game.mode.help_refusal() and not Review.objects.filter(game=game).exists()


def search(game: Game) -> None:
    """For a chore: work it out, or go on where time ran out, and keep it. Raises `Unavailable`."""
    known, record = _stored(game), record_of(game)
    give_back_connection()
    seconds = LONGER_SECONDS if known else REVIEW_SECONDS
    point = pool.run_behind(find_turning_point, kept_line(record).positions, seconds, known)
    with writing():
        # Should two searches overlap, the later is kept only if it began from the earlier.
        if hold(game) and _stored(game) == known:
            Review.objects.update_or_create(
                game=game, defaults={**point._asdict(), "win": format_moves(point.win)}
            )


def _stored(game: Game) -> TurningPoint | None:
    row = Review.objects.filter(game=game).first()
    return TurningPoint(row.last_winnable, row.first_lost, parse_moves(row.win)) if row else None


def findings_of(game: Game) -> Findings | None:
    """Whoever may know of them. A sealed deal has none."""
    found = None if game.mode.help_refusal() else _stored(game)
    if found is None:
        return None
    record = record_of(game)
    numbers, positions, counted, _ = kept_line(record)
    winnable, lost = found.last_winnable, found.first_lost
    suspects = tuple(numbers[winnable or 0 : lost])
    counts = tuple(counted[number] for number in suspects)
    if winnable is None:
        kind = "unknown" if lost is None else "never" if lost == 0 else "by"
        return Findings(kind, suspects, counts)
    if lost is None:
        kind = "unclear" if suspects else "still"
    else:
        kind = "lost" if len(suspects) == 1 else "somewhere"
    position, line = positions[winnable], found.win
    before = suspects[0] - 1 if suspects else len(record.entries) - ("resign" in record.entries)
    return Findings(
        kind,
        suspects,
        counts,
        played=format_entry(record.entries[suspects[0] - 1]) if suspects else "",
        before=before,
        moves_before=counted[before],
        better=better_play(position, line) if line else "",
        position=position,
        win=Record(
            record.start, record.number, (*record.entries[:before], *((move,) for move in line))
        ),
    )
