"""How this app's rows are merged, exported, deleted and pruned."""

from collections import defaultdict
from datetime import datetime

from django.utils import timezone

from games.daily.attempts import set_listed
from games.daily.models import PRACTICE, Attempt, Daily, Tally
from games.play.models import Game
from games.players.data_policy import DataPolicy, Export, follows, shared
from games.players.models import Player


def _merge(guest: Player, into: Player) -> None:
    """Where both played one daily, one attempt stands. The other game stays, unranked."""
    for _, dropped in _clashes(guest, into):
        set_listed(Attempt.objects.filter(pk=dropped.pk), listed=False)
        Game.objects.filter(attempt=dropped).update(mode_key=PRACTICE)
        dropped.delete()
    guest.attempts.update(player=into, changed_at=timezone.now())


def _merge_warning(guest: Player, into: Player | None) -> str | None:
    if into is None:
        begun = guest.attempts.exclude(game=None).select_related("daily")
        days, both = [attempt.daily.day for attempt in begun], "Where your account has too, only"
    else:
        days = [lost.daily.day for _, lost in _clashes(guest, into) if lost.game]
        both = "As there are two, only"
    if not days:
        return None
    latest, more = max(days), len(days) - 1
    which = f"the daily of {latest.day} {latest:%B}" + (f" and {more} more" if more else "")
    return (
        f"This device has played {which}. {both} the earlier attempt with a move stays ranked, "
        "and the other becomes practice."
    )


def _clashes(guest: Player, into: Player) -> list[list[Attempt]]:
    """For each daily that both played: the attempt that stands, and the one that gives way."""
    both = guest.attempts.filter(daily__in=into.attempts.values("daily")).values("daily")
    attempts = Attempt.objects.filter(player__in=[guest, into], daily__in=both)
    pairs = defaultdict(list)
    for attempt in sorted(attempts.select_related("game", "daily"), key=_claim):
        pairs[attempt.daily_id].append(attempt)
    return list(pairs.values())


def _claim(attempt: Attempt) -> tuple[bool, bool, datetime, int]:
    """The earliest with a move comes first, and one that was given up comes last."""
    game = attempt.game
    return not (game and game.move_count), not game, attempt.created_at, attempt.pk


def _export(export: Export) -> None:
    export.game_columns["daily"] = dict(
        export.player.attempts.exclude(game=None).values_list("game", "daily__day")
    )


def _strike(player: Player) -> None:
    set_listed(player.attempts.all(), listed=False)


def _delete(player: Player) -> None:
    _strike(player)
    player.attempts.all().delete()


POLICIES = [
    DataPolicy(
        Attempt,
        merge=_merge,
        merge_warning=_merge_warning,
        export=_export,
        delete=_delete,
        prune="Even one that was given up stands in the way of a second.",
        ban=_strike,
    ),
    follows(Tally, "daily"),
    shared(Daily, prune="Past days stay open for practice."),
]
