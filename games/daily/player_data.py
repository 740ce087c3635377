"""How this app's rows are merged, exported, deleted and pruned."""

from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from games.daily.models import PRACTICE, Attempt, Daily, Listing, Tally
from games.daily.passing import take_back_word_of
from games.daily.striking import change_the_boards, set_listed
from games.play.handing_over import hand_over_games
from games.play.models import Game
from games.players.data_policy import MERGE_BATCH, DataPolicy, Export, follows, shared
from games.players.models import Player
from games.site.dates import day_and_month
from games.words import gettext, ngettext


def _merge(guest: Player, into: Player) -> bool:
    """Where both played one daily, one attempt stands. The other game stays, unranked."""
    oldest = list(guest.attempts.order_by("pk").values_list("pk", flat=True)[:MERGE_BATCH])
    some = Attempt.objects.filter(pk__in=oldest)
    hand_over_games(Game.objects.filter(attempt__in=oldest), guest, into)
    dropped = Attempt.objects.filter(pk__in=[lost.pk for lost in _giving_way(some, guest, into)])
    change_the_boards(dropped, listed=False)
    days = dropped.filter(reached__gt=0).values_list("daily__variant", "daily__day")
    take_back_word_of([Listing(each.pk, *day) for day in days for each in (guest, into)])
    Game.objects.filter(attempt__in=dropped).update(mode_key=PRACTICE)
    dropped.delete()
    some.update(player=into, changed_at=timezone.now())
    return len(oldest) == MERGE_BATCH


def _merge_warning(guest: Player, into: Player | None) -> str | None:
    if into is None:
        days = list(guest.attempts.exclude(game=None).values_list("daily__day", flat=True))
        rule = gettext(
            "Where your account has too, only the earlier attempt with a move stays ranked, and "
            "the other becomes practice."
        )
    else:
        both = _giving_way(guest.attempts.all(), guest, into)
        days = [lost.daily__day for lost in both if lost.game]
        rule = gettext(
            "As there are two, only the earlier attempt with a move stays ranked, and the other "
            "becomes practice."
        )
    if not days:
        return None
    latest, more = day_and_month(max(days)), len(days) - 1
    if more:
        played = ngettext(
            "This device has played the daily of {day} and {count} more.",
            "This device has played the daily of {day} and {count} more.",
            more,
            day=latest,
        )
    else:
        played = gettext("This device has played the daily of {day}.", day=latest)
    return f"{played} {rule}"


def _giving_way(guests: QuerySet[Attempt], guest: Player, into: Player) -> list[Any]:
    """For each of these dailies that both played, the attempt with the weaker claim, as a row."""
    both = guests.filter(daily__in=into.attempts.values("daily")).values("daily")
    attempts = Attempt.objects.filter(player__in=[guest, into], daily__in=both)
    rows = attempts.order_by("created_at", "pk").values_list(
        "pk", "daily", "daily__day", "game", "game__move_count", named=True
    )
    # The earliest with a move comes first, and one that was given up comes last.
    by_claim = sorted(rows, key=lambda row: (not row.game__move_count, not row.game))
    return list({row.daily: row for row in by_claim}.values())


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
