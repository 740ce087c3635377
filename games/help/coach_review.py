"""The coach's review of a finished game, in the terms of the game's own list of moves."""

from functools import reduce
from typing import NamedTuple

from django.core.exceptions import PermissionDenied
from django.db.models import Prefetch

from games import coach
from games.chores import give_back_connection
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
from games.transactions import writing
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


def hold(game: Game) -> bool:
    """Inside `writing()`: wait for whoever else changes its reviews. False if the game is gone."""
    return bool(Game.objects.filter(pk=game.pk).select_for_update(no_key=True).values_list("pk"))


def stored_review(game: Game) -> CoachReview | None:
    reviews = CoachReview.objects.filter(game=game).select_related("game__deal")
    standing = Prefetch("mistakes", Mistake.objects.filter(withdrawn=False))
    return reviews.prefetch_related(standing).first()


def is_reviewed(game: Game) -> bool:
    return CoachReview.objects.filter(game=game, edition__gte=coach.EDITION).exists()


def turns_of(review: CoachReview) -> list[Turn]:
    return [Turn(*turn) for turn in review.turns]


def review_with_coach(game: Game) -> None:
    """For a chore: work it out and keep it, unless that is done. Raises `Unavailable`."""
    if is_reviewed(game):
        return
    record, proved = record_of(game), is_proved(game)
    give_back_connection()
    line = kept_line(record)
    kept, counts = line.moves, line.counts
    moves = [move for _, move in kept]
    # Where the history stood before each of those moves, and at the end.
    frames = [number - 1 for number, _ in kept]
    frames.append(len(record.entries) - ("resign" in record.entries[-1:]))
    found = pool.run_behind(review_by_coach, record.start, moves, proved)
    turns = [Turn(frames[d.first], d.chance, d.cost, d.luck, d.mistake) for d in found.decisions]
    figures = {"proved": proved, "accuracy": found.accuracy, "turns": turns}
    positions = [pack(reduce(Position.play, moves[: m.at], record.start)) for m in found.mistakes]
    with writing():
        if not hold(game) or is_reviewed(game):
            return
        review, _ = CoachReview.objects.update_or_create(
            game=game, defaults=figures | {"edition": coach.EDITION}
        )
        review.mistakes.update(withdrawn=True)
        for each, position in zip(found.mistakes, positions, strict=True):
            # One that is found again keeps its row, and so its puzzle.
            review.mistakes.update_or_create(
                frame=frames[each.at],
                position=position,
                defaults={
                    "moves_before": counts[frames[each.at]],
                    "played": format_moves(each.played),
                    "best": format_moves(each.best),
                    "chance": each.chance,
                    "cost": each.cost,
                    "withdrawn": False,
                },
            )
