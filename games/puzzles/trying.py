"""A go at a puzzle: moves until a card turns, and then the coach's verdict."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.http import Http404
from django.utils import timezone

from games import coach
from games.engines.pool import pool
from games.play.kept_line import kept_line
from games.play.models import Deal, Game
from games.players.visitors import Visitor
from games.puzzles.models import Puzzle, Try
from games.rules import IllegalMove, Move, Record, Visible
from games.rules.history import format_entry, parse_entry
from games.rules.moves import format_moves, parse_moves
from games.rules.packing import pack
from games.transactions import writing
from games.words import gettext

REST = timedelta(hours=1)
"""How long after being told the answer it takes to solve a puzzle for oneself."""
MOST_ENTRIES = 200


class Stale(Exception):
    """The page was built on other moves than those stored."""


def find_try(visitor: Visitor, public_id: str) -> Try:
    """It may not be stored yet."""
    puzzles = Puzzle.objects.select_related("mistake__review__game")
    puzzle = puzzles.filter(public_id=public_id).first()
    owner = puzzle.mistake.review.game.player_id if puzzle and puzzle.mistake else None
    if puzzle is None or owner not in (None, visitor.circle.me):
        raise Http404(gettext("There is no puzzle for you at this address."))
    return puzzle.tries.filter(player=visitor.circle.me or 0).first() or Try(puzzle=puzzle)


def record_of(attempt: Try) -> Record:
    return Record(attempt.puzzle.start, None, tuple(map(parse_entry, attempt.entries.split())))


def as_game(attempt: Try) -> Game:
    """For the board's markup. It is never stored."""
    step = record_of(attempt).steps()[-1]
    return Game(
        deal=Deal(variant=attempt.puzzle.variant),
        position=pack(step.position),
        version=step.number,
        move_count=step.moves,
        score=step.position.home,
        entry=attempt.entries.rpartition(" ")[2],
        undo_to=None if has_turned(attempt) else step.undo_to,
    )


def has_turned(attempt: Try) -> bool:
    record = record_of(attempt)
    return len(Visible.of(record.replay()).unseen) < len(Visible.of(record.start).unseen)


def line_of(attempt: Try) -> tuple[Move, ...]:
    entries = attempt.entries.split()
    return parse_moves(" ".join(entries[n - 1] for n in kept_line(record_of(attempt)).numbers))


@contextmanager
def _changing(visitor: Visitor, public_id: str) -> Iterator[Try]:
    with writing():
        player = visitor.become_player()
        attempt = find_try(visitor, public_id)
        attempt.player, attempt.touched_at = player, timezone.now()
        yield attempt
        attempt.save()


def begin(*, visitor: Visitor, public_id: str, show_answer: bool = False) -> None:
    """From the start, for the first time or again."""
    with _changing(visitor, public_id) as attempt:
        attempt.entries = attempt.verdict = attempt.better = ""
        attempt.showing_answer = show_answer
        if show_answer:
            attempt.told_at = timezone.now()


def play(*, visitor: Visitor, public_id: str, version: int, text: str) -> Try:
    """Raises `Stale` or `RulesError`. The same move sent again is played once."""
    with _changing(visitor, public_id) as attempt:
        entries = attempt.entries.split()
        move = "undo" if text.strip().lower() == "undo" else format_entry((Move.parse(text),))
        if entries[version:] == [move]:
            return attempt
        if version != len(entries):
            raise Stale
        if has_turned(attempt):
            raise IllegalMove(gettext("A card has turned, and that ends the puzzle."))
        if len(entries) >= MOST_ENTRIES:
            raise IllegalMove(gettext("That is more moves than any answer takes. Start again."))
        steps = record_of(attempt).steps()
        steps[-1].then(parse_entry(move), steps.__getitem__)
        attempt.entries = " ".join([*entries, move])
    return attempt


def judge(*, visitor: Visitor, public_id: str) -> Try:
    """Any line about as good as the coach's is accepted. Raises `Unavailable` when the pool is."""
    seen = find_try(visitor, public_id)
    if seen.verdict or not has_turned(seen):
        return seen
    puzzle, line = seen.puzzle, line_of(seen)
    accepted, better = True, ""
    if line != parse_moves(puzzle.best):
        proved = bool(puzzle.mistake and puzzle.mistake.review.proved)
        found = pool.run(coach.judge, Visible.of(puzzle.start), line, proved)
        accepted, better = found.accepted, "" if found.accepted else format_moves(found.best)
    with _changing(visitor, public_id) as attempt:
        if attempt.entries == seen.entries and not attempt.verdict:
            now = timezone.now()
            unaided = not attempt.showing_answer and now - (attempt.told_at or now - REST) >= REST
            attempt.verdict = Try.Verdict.GOOD if accepted else Try.Verdict.WORSE
            attempt.better, attempt.solved = better, attempt.solved or (accepted and unaided)
            if puzzle.mistake_id and not accepted:
                attempt.told_at = now
    return attempt
