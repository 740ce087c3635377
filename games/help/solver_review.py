"""Reviewing a finished game: the move that lost it, and one that would have kept it."""

from typing import NamedTuple

from games.coach.wording import better_play
from games.engines.jobs import TurningPoint, find_turning_point
from games.engines.pool import pool
from games.help.coach_review import require_reviewable
from games.help.models import Review
from games.play import access
from games.play.kept_line import kept_line
from games.play.models import Game
from games.play.records import record_of
from games.play.starting import mark_hindsight
from games.players.visitors import Visitor
from games.rules import Position, Record
from games.rules.history import format_entry
from games.rules.moves import format_moves, parse_moves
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


def review(visitor: Visitor, game: Game) -> None:
    """Work the review out and keep it, or take one that ran out of time further.

    A player who asks for their own has had help with these cards, and is told so beforehand.
    Raises `Unavailable` when the solver is.
    """
    require_reviewable(visitor, game)
    if game.status == Game.Status.WON or game.mode.help_refusal():
        return
    first_look = _awaits_asking(visitor, game)
    found = _findings(game)
    if not (found and (found.settled or first_look)):
        _search(game)
    if first_look:
        mark_hindsight(game)


def findings(visitor: Visitor, game: Game) -> Findings | None:
    """What the game's review found, if it has had one. Its own player must have asked."""
    return None if _awaits_asking(visitor, game) else _findings(game)


def _awaits_asking(visitor: Visitor, game: Game) -> bool:
    return access.owns(visitor, game) and not game.hindsight


def _search(game: Game) -> None:
    known = _stored(game)
    positions, seconds = (
        kept_line(record_of(game)).positions,
        LONGER_SECONDS if known else REVIEW_SECONDS,
    )
    point = pool.run(find_turning_point, positions, seconds, known)
    with writing():
        # Two searches may run at once. The later is kept only if it began from the earlier.
        if _stored(game) == known:
            Review.objects.update_or_create(
                game=game, defaults={**point._asdict(), "win": format_moves(point.win)}
            )


def _stored(game: Game) -> TurningPoint | None:
    row = Review.objects.filter(game=game).first()
    return TurningPoint(row.last_winnable, row.first_lost, parse_moves(row.win)) if row else None


def _findings(game: Game) -> Findings | None:
    found = _stored(game)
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
