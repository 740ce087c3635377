"""How this app's rows are merged, exported, deleted and pruned."""

from datetime import datetime

from django.db.models import QuerySet

from games.play.handing_over import hand_over_games
from games.play.models import Game
from games.players.data_policy import BATCH, GRACE, DataPolicy, follows, shared
from games.players.models import Player
from games.races.changes import changing
from games.races.models import Bar, Challenge, Race, Racer, Round, Run, unfinished
from games.races.seating import free_seat, pass_hosting_on, unseating


def _merge(guest: Player, into: Player) -> bool:
    oldest = list(guest.racers.order_by("pk").values_list("pk", flat=True)[:BATCH])
    seats = guest.racers.filter(pk__in=oldest)
    hand_over_games(Game.objects.filter(run__racer__in=oldest), guest, into)
    for seat in seats.filter(race__in=into.racers.values("race")).select_related("race"):
        with unseating(seat.race.public_id, into) as race:
            if race.host_id == guest.pk:
                race.host = into
            _join_seats(race, *race.racers.filter(player__in=[guest, into]))
    seats.update(player=into)
    return len(oldest) == BATCH


def _join_seats(race: Race, kept: Racer, twin: Racer) -> None:
    """Where both sat in one race, the player keeps each round's better run.

    The other stays, with no name, so that nobody else's points change.
    """
    spare = race.racers.create(gone=Racer.Gone.LEFT)
    for each in race.rounds.all():
        runs = each.runs.filter(racer__in=[kept, twin])
        for worse in sorted(runs, key=lambda run: (run.result.order, not run.played))[1:]:
            runs.filter(pk=worse.pk).update(racer=spare, game=None)
        runs.update(racer=kept)
    removed = Racer.Gone.REMOVED in (kept.gone, twin.gone)
    kept.gone = Racer.Gone.REMOVED if removed else min(kept.gone, twin.gone)
    kept.save()
    twin.delete()
    if not spare.runs.filter(played=True).exists():
        spare.delete()


def _delete(player: Player) -> bool:
    """Results stay, with no name."""
    seats = list(player.racers.select_related("race")[:BATCH])
    for seat in seats:
        with unseating(seat.race.public_id, player) as race:
            if race.state != "over":
                free_seat(race, seat, Racer.Gone(seat.gone or Racer.Gone.LEFT))
            Run.objects.filter(racer__race=race, racer__player=player).update(game=None)
            theirs = race.racers.filter(player=player)
            theirs.filter(gone="").update(gone=Racer.Gone.LEFT)
            theirs.update(player=None)
    return bool(seats)


def _merge_hosts(guest: Player, into: Player) -> None:
    guest.races_hosted.update(host=into)


def _pass_on(player: Player) -> None:
    """A host need not have a seat."""
    for public_id in unfinished().filter(host=player).values_list("public_id", flat=True):
        with changing(public_id) as race:
            pass_hosting_on(race)


def _merge_bars(guest: Player, into: Player) -> None:
    guest.race_bars.exclude(race__bars__player=into).update(player=into)


def _never_started(now: datetime) -> dict[str, QuerySet[Race]]:
    old = Race.objects.filter(begun=0, created_at__lt=now - GRACE)
    return {"races that never started": old.exclude(hour__gte=now - GRACE)}


POLICIES = [
    follows(Challenge, "game"),
    DataPolicy(
        Run,
        merge="It goes with its racer.",
        export="Its game is in the table of games.",
        delete="It stays with its racer.",
        prune="Its race has started, and is kept.",
    ),
    shared(Round, "Its race has started, and is kept."),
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
        export="It is a host's choice about one race.",
        delete="It goes with its player.",
        prune="It goes with its race.",
        loose=("race", "player"),
    ),
    DataPolicy(
        Race,
        merge=_merge_hosts,
        export="It is no one player's.",
        delete=_pass_on,
        prune=_never_started,
        loose=("rematch", "series", "host"),
        ban=_pass_on,
    ),
]
