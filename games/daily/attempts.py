"""The day's deal, and starting or giving up an attempt at it."""

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.utils import timezone

from games.analysis.supply import take_secret_deal
from games.daily.models import GRACE, RANKED, Attempt, Daily, end_of, today, topic_of
from games.daily.tallies import count_in
from games.live.hub import hub
from games.play.starting import start_game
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
        if attempt := attempt_of(visitor.player, daily):
            return attempt
        player = visitor.become_player() if name is None else rename(visitor=visitor, name=name)
        take_turn(f"attempts of {player.pk}")
        if attempt := attempt_of(player, daily):
            return attempt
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
        take_turn(f"attempts of {player.pk}")
        attempt, _ = Attempt.objects.get_or_create(
            daily=daily, player=player, defaults={"over": True, "listed": False}
        )
    if not attempt.over:
        raise PermissionDenied("Your own attempt is under way. Finish or resign it first.")


def set_listed(attempts: QuerySet[Attempt], *, listed: bool) -> int:
    """Strike results from the boards, or put them back. Returns how many changed."""
    with writing():
        wrong = Attempt.objects.filter(pk__in=attempts.values("pk"), game__isnull=False)
        changed = list(wrong.exclude(listed=listed).select_for_update())
        for attempt in changed:
            count_in(attempt, -1)
            attempt.listed, attempt.changed_at = listed, timezone.now()
            attempt.save(update_fields=["listed", "changed_at"])
            count_in(attempt, 1)
    for attempt in changed:
        hub.nudge(topic_of(attempt.daily_id))
    return len(changed)
