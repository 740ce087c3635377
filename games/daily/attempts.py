"""The day's deal, and starting or giving up an attempt at it."""

from datetime import timedelta
from functools import partial

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from games.daily.models import RANKED, Attempt, Daily, topic_of
from games.daily.passing import note_result
from games.daily.tallies import count_all, count_in
from games.live.hub import hub
from games.play.models import Game
from games.play.starting import start_game
from games.players.changes import note_change
from games.players.circles import Circle
from games.players.details import rename
from games.players.friends import require_good_standing
from games.players.models import Player
from games.players.visitors import Visitor
from games.transactions import writing
from games.words import gettext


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
    note_result(game.pk, attempt.result)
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
        raise PermissionDenied(gettext("Your own attempt is under way. Finish or resign it first."))


def set_listed(attempts: QuerySet[Attempt], *, listed: bool) -> int:
    """Strike results from the boards, or put back any but a banned player's. Returns how many."""
    with writing():
        played = Attempt.objects.filter(pk__in=attempts.values("pk"), game__isnull=False)
        wrong = played.exclude(listed=listed)
        if listed:
            wrong = wrong.exclude(player__in=Player.objects.filter(banned=True))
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


def game_to_watch(daily: Daily, circle: Circle) -> Game | None:
    """Of those that the viewer may find: one being played before a replay, and a friend's first."""
    field = daily.attempts.filter(listed=True, game__version__gt=0).exclude(player=circle.me or 0)
    findable = Q(player__in=circle.friends) | Q(player__audience=Player.Audience.ANYONE)
    best = field.filter(findable).select_related("player", "game").order_by("-home", "moves")
    recently = timezone.now() - timedelta(minutes=5)

    def appeal(attempt: Attempt) -> tuple[bool, bool]:
        live = not attempt.over and attempt.game is not None and attempt.game.touched_at > recently
        return live, attempt.player_id in circle.friends

    found = [attempt for attempt in best[:50] if circle.may_find(attempt.player)]
    worthwhile = [attempt for attempt in found if attempt.over or appeal(attempt)[0]]
    return max(worthwhile, key=appeal).game if worthwhile else None
