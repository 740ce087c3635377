"""Reviews that have been asked for wait in the database, until a chore of any process does them."""

import logging
from datetime import timedelta
from typing import Literal, TypeAlias

from django.db.models import Q, Subquery
from django.utils import timezone

from games.engines.pool import Unavailable, pool
from games.help import solver_review
from games.help.coach_review import hold, is_reviewed, review_with_coach
from games.help.models import Mistake, WaitingReview
from games.play.models import Game
from games.play.starting import mark_hindsight
from games.transactions import writing

logger = logging.getLogger(__name__)

Depth = WaitingReview.Depth
State: TypeAlias = Literal["", "waiting", "failed", "off"]

HOLD = timedelta(seconds=8)
"""A review whose process has died is taken up again this long after its last sign of life."""
MOST_TRIES = 3
# So that a page that shows nothing yet comes first, and yet nothing waits for ever.
_GIVES_WAY = {Depth.ACCURACY: timedelta(seconds=30), Depth.LONGER: timedelta(seconds=10)}

_in_hand: set[int] = set()


def ask(game: Game, depth: Depth, *, hindsight: bool = False) -> None:
    """With `hindsight`, the game's player is to learn what the solver finds, which is help."""
    if not (hindsight or lacks(game, depth)):
        return
    with writing():
        if not hold(game):
            return
        if not lacks(game, depth):
            if hindsight:
                mark_hindsight(game)
            return
        turn_at = timezone.now() + _GIVES_WAY.get(depth, timedelta())
        row = _row(game) or WaitingReview(game=game, depth=depth, turn_at=turn_at)
        if _has_failed(row):
            row.tries, row.depth, row.turn_at = 0, depth, turn_at
        row.depth, row.turn_at = max(row.depth, depth), min(row.turn_at, turn_at)
        row.hindsight |= hindsight
        row.save(update_fields=["depth", "turn_at", "tries", "hindsight"] if row.pk else None)


def lacks(game: Game, depth: Depth) -> bool:
    return not is_reviewed(game) or _lacks_a_search(game, depth)


def state_of(game: Game, depth: Depth, *, hindsight: bool = False) -> State:
    """Empty unless that much has been asked for, and is not done."""
    return states_of([game], depth, hindsight=hindsight)[0]


def states_of(games: list[Game], depth: Depth, *, hindsight: bool = False) -> list[State]:
    rows = WaitingReview.objects.filter(game__in=games, depth__gte=depth)
    states: dict[int, State] = {
        row.game_id: _state(row) for row in rows if row.hindsight or not hindsight
    }
    return [states.get(game.pk, "") for game in games]


def ms_between_looks(game: Game) -> int:
    """For its page. Those far back ask seldom, or a crowd's asking would slow the work."""
    its_turn = WaitingReview.objects.filter(game=game).values("turn_at")
    ahead = WaitingReview.objects.filter(turn_at__lt=Subquery(its_turn), tries__lt=MOST_TRIES)
    return min(500 + 250 * ahead.count(), 4000)


def do_the_next() -> bool:
    """False if none is waiting."""
    if (row := _take_the_next()) is None:
        return False
    _in_hand.add(row.pk)
    done = False
    try:
        review_with_coach(row.game)
        if _lacks_a_search(row.game, Depth(row.depth)):
            solver_review.search(row.game)
        done = True
    except Unavailable:
        if pool.is_on:
            logger.warning("Try %s at the review of game %s failed", row.tries, row.game)
    finally:
        _in_hand.discard(row.pk)
        _put_down(row, done)
    return True


def keep_hold() -> None:
    if held := list(_in_hand):
        with writing():
            rows = WaitingReview.objects.filter(pk__in=held, held_until__isnull=False)
            rows.update(held_until=timezone.now() + HOLD)


def _lacks_a_search(game: Game, depth: Depth) -> bool:
    if depth == Depth.LONGER and (found := solver_review.findings_of(game)):
        return not found.settled
    if depth == Depth.ACCURACY or not solver_review.awaits_search(game):
        return False
    mistakes = Mistake.objects.filter(review__game=game, withdrawn=False)
    return depth > Depth.OPENED or mistakes.exists()


def _row(game: Game) -> WaitingReview | None:
    return WaitingReview.objects.filter(game=game).first()


def _state(row: WaitingReview) -> State:
    if not pool.is_on:
        return "off"
    return "failed" if _has_failed(row) or pool.state == "failed" else "waiting"


def _has_failed(row: WaitingReview) -> bool:
    return row.tries >= MOST_TRIES and not (row.held_until and row.held_until > timezone.now())


def _take_the_next() -> WaitingReview | None:
    if not WaitingReview.objects.exists():
        return None
    now = timezone.now()
    free = WaitingReview.objects.filter(Q(held_until=None) | Q(held_until__lte=now))
    free = free.filter(tries__lt=MOST_TRIES)
    while row := free.select_related("game__deal").order_by("turn_at", "pk").first():
        row.tries += 1
        with writing():
            # Of the processes that have come to it, one changes the row.
            if free.filter(pk=row.pk).update(held_until=now + HOLD, tries=row.tries):
                return row
    return None


def _put_down(taken: WaitingReview, done: bool) -> None:
    """If it failed, or more has been asked for meanwhile, it stays in the queue."""
    with writing():
        if not (hold(taken.game) and (row := _row(taken.game))):
            return
        if done and row.depth == taken.depth:
            row.delete()
            if row.hindsight:
                mark_hindsight(taken.game)
        else:
            row.held_until, row.tries = None, 0 if done else row.tries
            row.save(update_fields=["held_until", "tries"])
