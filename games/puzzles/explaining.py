"""What a puzzle says of a line: why it is best or is not, and the reason for each move shown."""

from itertools import takewhile

from games.coach.claims import MOVES
from games.coach.contrasts import contrast
from games.coach.wording import explain, in_words
from games.puzzles.models import Try
from games.puzzles.trying import line_of, record_of
from games.rules import Move, Visible
from games.rules.moves import parse_moves
from games.words import gettext, gettext_noop

_YOURS = gettext_noop("your line")


def reason_for_verdict(attempt: Try) -> str:
    puzzle, line = attempt.puzzle, line_of(attempt)
    table, best = Visible.of(puzzle.start), parse_moves(puzzle.best)
    if attempt.verdict == Try.Verdict.WORSE:
        return in_words(contrast(table, parse_moves(attempt.better) or best, line), worse=_YOURS)
    if line != best:
        return gettext("That is about as good as the coach's line.")
    rival = parse_moves(puzzle.obvious)
    if puzzle.mistake_id:
        name = gettext_noop("the line in your game")
    elif len(rival) < len(best):
        name = gettext_noop("a quicker line")
    else:
        name = gettext_noop("another line")
    # A solved puzzle has no use for how its line begins.
    claims = takewhile(lambda claim: claim.kind not in MOVES, contrast(table, best, rival))
    return in_words(tuple(claims), better=_YOURS, worse=name)


def next_of_answer(attempt: Try) -> tuple[Move, str] | None:
    """The move and its reason, while the answer is shown and the player follows it."""
    best, played = parse_moves(attempt.puzzle.best), line_of(attempt)
    if not attempt.showing_answer or best[: len(played)] != played or played == best:
        return None
    rest = best[len(played) :]
    return rest[0], explain(Visible.of(record_of(attempt).replay()), rest)
