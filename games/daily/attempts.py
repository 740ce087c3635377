"""The day's deal, and starting or giving up an attempt at it."""

from functools import partial

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.analysis.supply import take_secret_deal
from games.daily.models import GRACE, RANKED, Attempt, Daily, end_of, today, topic_of
from games.daily.tallies import count_all, count_in
from games.live.hub import hub
from games.play.starting import start_game
from games.players.changes import note_change
from games.players.details import rename
from games.players.friends import require_good_standing
from games.players.models import Player
from games.players.visitors import Visitor
from games.transactions import take_turn, writing


def todays_daily(variant: str) -> Daily | None:
    """Whoever asks first creates it; there is no scheduler. None until a deal is proved."""
    day = today()
    dailies = Daily.objects.select_related("deal").filter(day=day, variant=variant)
    if daily := dailies.first():
        return daily
    with writing():
        take_turn(f"daily {variant}")
        if daily := dailies.first():
            return daily
        deal = take_secret_deal(variant)
        if deal is None:
            return None
        deal.sealed_until = end_of(day) + GRACE
        deal.save()
        return Daily.objects.create(day=day, variant=variant, deal=deal)


def attempt_of(player: Player | None, daily: Daily) -> Attempt | None:
    if player is None:
        return None
    return daily.attempts.select_related("game").filter(player=player).first()


def start_attempt(*, visitor: Visitor, daily: Daily, name: str | None = None) -> Attempt:
    """The visitor's attempt, started now unless they have one. Raises `BadName`."""
    with writing():
        player = visitor.become_player()
        if attempt := attempt_of(player, daily):
            return attempt
        if name is not None and name != player.name:
            player = rename(visitor=visitor, name=name)
        require_good_standing(player)
        game = start_game(visitor=visitor, deal=daily.deal, mode=RANKED, timed_from=timezone.now())
        attempt = Attempt.objects.create(daily=daily, player=player, game=game)
        count_in(attempt, 1)
    hub.nudge(daily.topic)
    return attempt


def give_up_attempt(*, visitor: Visitor, daily: Daily) -> None:
    """Forgo the ranked attempt, which lets the visitor see other players' cards."""
    with writing():
        player = visitor.become_player()
        attempt, _ = Attempt.objects.get_or_create(
            daily=daily, player=player, defaults={"over": True, "listed": False}
        )
        # The cards that this opens to them may be waiting on a page already.
        note_change(player)
    if not attempt.over:
        raise PermissionDenied("Your own attempt is under way. Finish or resign it first.")


def set_listed(attempts: QuerySet[Attempt], *, listed: bool) -> int:
    """Strike results from the boards, or put them back. Returns how many changed."""
    with writing():
        played = Attempt.objects.filter(pk__in=attempts.values("pk"), game__isnull=False)
        wrong = played.exclude(listed=listed)
        changed = list(
            wrong.select_for_update().order_by("pk").values_list("daily", "home", "moves")
        )
        count_all(changed, 1 if listed else -1)
        wrong.update(listed=listed, changed_at=timezone.now())
        # Whoever is still playing is told. Older boards learn of it at their next heartbeat.
        for attempt in played.filter(daily__deal__sealed_until__gt=timezone.now()):
            transaction.on_commit(partial(hub.nudge, topic_of(attempt.daily_id)))
            transaction.on_commit(partial(hub.reopen, str(attempt.player_id)))
    return len(changed)


def running_elsewhere(player: Player | None, daily: Daily) -> Attempt | None:
    """An attempt on the day before, which has an hour past midnight to be finished in."""
    running = Attempt.objects.filter(player=player.pk if player else 0, over=False).exclude(
        daily=daily
    )
    still = running.filter(
        daily__variant=daily.variant, daily__deal__sealed_until__gt=timezone.now()
    )
    return still.select_related("daily", "game").first()
