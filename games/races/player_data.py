"""How this app's rows are merged, exported, deleted and pruned."""

from datetime import datetime

from django.db.models import QuerySet

from games.play.handing_over import hand_over_games
from games.play.models import Game
from games.players.data_policy import BATCH, GRACE, DataPolicy, follows, shared
from games.players.models import Player
from games.races.changes import changing
from games.races.ending import end_if_decided
from games.races.models import Bar, Challenge, Race, Racer
from games.races.seating import free_seat


def _merge(guest: Player, into: Player) -> bool:
    """Where both sat in one race, the player keeps the seat that did better."""
    oldest = list(guest.racers.order_by("pk").values_list("pk", flat=True)[:BATCH])
    seats = guest.racers.filter(pk__in=oldest)
    hand_over_games(Game.objects.filter(racer__in=oldest), guest, into)
    for seat in seats.filter(race__in=into.racers.values("race")):
        twins = list(Racer.objects.filter(race=seat.race_id, player__in=[guest, into]))
        if len(twins) == 2:
            _vacate(min(twins, key=lambda it: (it.result.reached, it.game is not None, -it.pk)))
    seats.update(player=into)
    return len(oldest) == BATCH


def _vacate(seat: Racer) -> None:
    """Take the player out of a seat, inside `writing()`. Its result stays, with no name."""
    with changing(seat.race.public_id) as race:
        if seat.game is None:
            free_seat(race, seat)
        else:
            seat.left_with, seat.left_with_ms = seat.result.reached, seat.result.ms
            seat.player = seat.game = None
            seat.save()
    if race.state in ("countdown", "running"):
        end_if_decided(race)


def _delete(player: Player) -> bool:
    seats = list(player.racers.select_related("game", "race")[:BATCH])
    for seat in seats:
        _vacate(seat)
    return bool(seats)


def _merge_bars(guest: Player, into: Player) -> None:
    guest.race_bars.exclude(race__bars__player=into).update(player=into)


def _never_started(now: datetime) -> dict[str, QuerySet[Race]]:
    return {"races that never started": Race.objects.filter(deal=None, created_at__lt=now - GRACE)}


POLICIES = [
    follows(Challenge, "game"),
    DataPolicy(
        Racer,
        merge=_merge,
        export="Its game is in the table of games.",
        delete=_delete,
        prune="It goes with its race.",
        loose=("race",),
    ),
    DataPolicy(
        Bar,
        merge=_merge_bars,
        export="It means nothing once its race has started.",
        delete="It goes with its player.",
        prune="It goes with its race.",
        loose=("race", "player"),
    ),
    shared(Race, _never_started, loose=("rematch",)),
]
