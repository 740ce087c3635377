"""Starting an attempt, giving one up, and finding friends'."""

from datetime import timedelta

from django.core.exceptions import PermissionDenied
from django.utils import timezone

from games.daily.dates import last_move_at
from games.daily.models import RANKED, Attempt, Daily
from games.daily.passing import NEWS
from games.daily.tallies import count_all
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

_MOST_FRIENDS = 50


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
        game = start_game(
            visitor=visitor,
            deal=daily.deal,
            mode=RANKED,
            timed_from=timezone.now(),
            ends_by=last_move_at(daily.day, visitor.zone),
        )
        attempt = daily.attempts.create(player=player, game=game, zone=visitor.zone.key)
        daily.attempts.filter(pk=attempt.pk).update(**NEWS)
        count_all([(daily.pk, attempt.reached, attempt.moves)], 1)
    hub.nudge(daily.topic)
    return attempt


def give_up_attempt(*, visitor: Visitor, daily: Daily) -> None:
    """Forgo the ranked attempt, which lets the visitor see their friends' cards."""
    with writing():
        player = visitor.become_player()
        attempt, _ = Attempt.objects.get_or_create(
            daily=daily, player=player, defaults={"over": True, "listed": False}
        )
        # The cards that this opens to them may be waiting on a page already.
        note_change(player)
    if not attempt.over:
        raise PermissionDenied(gettext("Finish your own game first, or give it up."))


def running_elsewhere(player: Player | None, daily: Daily) -> Attempt | None:
    """An attempt on another day, which has an hour past midnight to be finished in."""
    running = Attempt.objects.filter(player=player.pk if player else 0, over=False)
    others = running.filter(daily__variant=daily.variant, game__due_at__gt=timezone.now())
    return others.exclude(daily=daily).select_related("daily", "game").first()


def friends_attempts(daily: Daily, circle: Circle) -> list[Attempt]:
    """Those that have a move and that the viewer may watch, best first."""
    theirs = daily.attempts.filter(listed=True, game__move_count__gt=0, player__in=circle.friends)
    best = theirs.select_related("player", "game__deal", "game__player")
    best = best.order_by("-reached", "moves", "ms")
    return [attempt for attempt in best[:_MOST_FRIENDS] if circle.may_watch(attempt.player)]


def game_to_watch(daily: Daily, circle: Circle) -> Game | None:
    """A friend's: one that is being played, or else the best."""
    recently = timezone.now() - timedelta(minutes=5)
    games = [attempt.game for attempt in friends_attempts(daily, circle) if attempt.game]
    live = [game for game in games if not game.over and game.touched_at > recently]
    return next(iter(live or games), None)
