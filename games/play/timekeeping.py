"""What time alone does to games: computers move, and timed games run out."""

import logging
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.live.hub import hub
from games.play.finishing import finish
from games.play.models import Deal, Game
from games.play.publishing import topic_of
from games.transactions import writing

logger = logging.getLogger(__name__)

# A daily's unfinished games all run out at once, and players' moves wait for each batch.
_AT_A_TIME = 25
_AFTER_A_FAILURE = timedelta(seconds=10)


def attend_to_due_games() -> None:
    """The latest first, so that no computer waits for a backlog."""
    due = Game.objects.filter(due_at__lte=timezone.now()).order_by("-due_at")
    if not due.exists():
        return
    with writing():
        locked = due.select_for_update(of=["self"], skip_locked=True).select_related("deal")
        for game in locked[:_AT_A_TIME]:
            try:
                with transaction.atomic():
                    _attend_to(game)
            except Exception:
                # Or it would come first every time, and no other game would ever end.
                logger.exception("Could not attend to game %s; will try again", game)
                Game.objects.filter(pk=game.pk).update(due_at=timezone.now() + _AFTER_A_FAILURE)


def _attend_to(game: Game) -> None:
    late, next_move = game.over, game.mode.play_on()
    if game.status == Game.Status.PLAYING and late:
        finish(game, Game.Status.EXPIRED)
    elif game.status == Game.Status.PLAYING:
        game.due_at = min(filter(None, (next_move, game.deadline)))
        game.save(update_fields=["due_at", "running_since"])
    hub.publish(topic_of(game))


def call_time(deal: Deal, when: datetime) -> None:
    """Inside `writing()`: bring the end of the deal's timed games, and of its seal, forward."""
    Deal.objects.filter(pk=deal.pk, sealed_until__gt=when).update(sealed_until=when)
    _make_due(deal.games.all(), when)


def cut_short(games: QuerySet[Game], when: datetime) -> None:
    """Inside `writing()`, with these games locked: their time is up then."""
    stopping = Game.objects.filter(pk__in=[game.pk for game in games])
    stopping.update(ends_by=when)
    _make_due(stopping, when)


def _make_due(games: QuerySet[Game], when: datetime) -> None:
    # Waiting for a game in mid-move could deadlock. It ends at a later call, or its first limit.
    later = games.filter(due_at__gt=when).select_for_update(skip_locked=True)
    games.filter(pk__in=list(later.values_list("pk", flat=True))).update(due_at=when)
    for game in games:
        hub.publish(topic_of(game))
    # Whoever asked is shown the outcome next. If this fails, the chore does it.
    transaction.on_commit(attend_to_due_games, robust=True)
