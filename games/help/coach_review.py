"""The coach's review of a finished game, in the terms of the game's own list of moves."""

from functools import reduce
from typing import NamedTuple

from django.core.exceptions import PermissionDenied

from games.engines.jobs import review_by_coach
from games.engines.pool import pool
from games.help.models import CoachReview, Mistake
from games.play import access
from games.play.kept_line import kept_line
from games.play.models import Game
from games.play.records import record_of
from games.players.visitors import Visitor
from games.rules import Position
from games.rules.moves import format_moves
from games.rules.packing import pack
from games.supply.shelves import is_proved
from games.transactions import lock_until_commit, writing
from games.words import gettext


class Turn(NamedTuple):
    """A decision: the moves up to a turn-over, or the last ones."""

    frame: int
    """The place in the game's history where it begins."""
    chance: float
    cost: float
    luck: float
    mistake: bool


def require_reviewable(visitor: Visitor, game: Game) -> None:
    access.require_cards(visitor, game)
    if not game.over:
        raise PermissionDenied(gettext("A review waits for the game's end."))
    if refusal := game.mode.review_refusal(visitor):
        raise PermissionDenied(refusal)


def stored_review(game: Game) -> CoachReview | None:
    reviews = CoachReview.objects.filter(game=game).select_related("game__deal")
    return reviews.prefetch_related("mistakes").first()


def turns_of(review: CoachReview) -> list[Turn]:
    return [Turn(*turn) for turn in review.turns]


def review_with_coach(visitor: Visitor, game: Game) -> None:
    """Work it out and keep it. Raises `Unavailable` when the pool is."""
    require_reviewable(visitor, game)
    if stored_review(game):
        return
    record, proved = record_of(game), is_proved(game)
    line = kept_line(record)
    kept, counts = line.moves, line.counts
    moves = [move for _, move in kept]
    # Where the history stood before each of those moves, and at the end.
    frames = [number - 1 for number, _ in kept]
    frames.append(len(record.entries) - ("resign" in record.entries[-1:]))
    found = pool.run(review_by_coach, record.start, moves, proved)
    turns = [Turn(frames[d.first], d.chance, d.cost, d.luck, d.mistake) for d in found.decisions]
    with writing():
        lock_until_commit(f"review {game.pk}")
        # Someone else may have asked too, or the game may be gone.
        if not Game.objects.filter(pk=game.pk, coach_review=None).exists():
            return
        review = CoachReview.objects.create(
            game=game, proved=proved, accuracy=found.accuracy, turns=turns
        )
        Mistake.objects.bulk_create(
            Mistake(
                review=review,
                frame=frames[each.at],
                moves_before=counts[frames[each.at]],
                position=pack(reduce(Position.play, moves[: each.at], record.start)),
                played=format_moves(each.played),
                best=format_moves(each.best),
                chance=each.chance,
                cost=each.cost,
            )
            for each in found.mistakes
        )
