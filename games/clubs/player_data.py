"""How this app's rows are merged, exported, deleted and pruned."""

from datetime import datetime

from django.db.models import Exists, OuterRef, Q, QuerySet

from games.clubs.changes import changing
from games.clubs.history import pass_on, strike_out
from games.clubs.membership import leave
from games.clubs.models import Club, DayResult, Line, Member, Night, Place, Week, WeeklyNight, Win
from games.clubs.news import update_news
from games.players.data_policy import DataPolicy, Export, follows, shared
from games.players.models import Player
from games.players.player_data import NAMED_GUEST_GRACE


def _clubs_of(player: Player) -> list[int]:
    return list(player.memberships.order_by("club").values_list("club", flat=True))


def _merge_members(guest: Player, into: Player) -> None:
    for club_pk in _clubs_of(guest):
        with changing(club_pk) as club:
            first, *later = club.members.filter(player__in=[guest, into]).order_by("pk")
            for twin in later:
                twin.delete()
            first.player = into
            first.save()
            Club.objects.filter(pk=club_pk, founder=guest).update(founder=into)


def _export_members(export: Export) -> None:
    clubs = export.player.memberships.order_by("pk").values_list("club__name", flat=True)
    export.details["clubs"] = list(clubs)


def _leave_all(player: Player) -> None:
    for club_pk in _clubs_of(player):
        leave(player, club_pk)


def _merge_lines(guest: Player, into: Player) -> None:
    pass_on(Week.objects.filter(closed=True), guest, into)
    guest.club_results.update(played_by=into)
    # Their lines together may make another champion.
    for club in Club.objects.filter(pk__in=into.club_lines.values("week__club")).order_by("pk"):
        with changing(club.pk) as locked:
            update_news(locked)


def _export_lines(export: Export) -> None:
    lines = export.player.club_lines.order_by("pk")
    export.details["club_weeks"] = [
        {"club": club, "monday": monday.isoformat(), "points": total}
        for club, monday, total in lines.values_list("week__club__name", "week__monday", "total")
    ]


def _export_wins(export: Export) -> None:
    wins = export.player.club_wins.order_by("pk")
    export.details["weeks_won"] = [
        {"club": club, "monday": monday.isoformat(), "points": points}
        for club, monday, points in wins.values_list("week__club__name", "week__monday", "points")
    ]


def _merge_places(guest: Player, into: Player) -> None:
    Place.objects.filter(former=guest).update(former=into)
    Place.objects.filter(heir=guest).update(heir=into)
    Place.objects.filter(former=into, heir=into).delete()


def _deserted(now: datetime) -> dict[str, QuerySet[Club]]:
    """By then every guest's cookie has expired. One with an account or a key can come back."""
    members = Member.objects.filter(club=OuterRef("pk"))
    away = Q(player__seen_at__lt=now - NAMED_GUEST_GRACE)
    gone = away & Q(player__account=None, player__key=None)
    return {"deserted clubs": Club.objects.filter(~Exists(members.exclude(gone)))}


POLICIES = [
    DataPolicy(
        Member,
        merge=_merge_members,
        export=_export_members,
        delete=_leave_all,
        prune="It goes with its club.",
        loose=("club",),
        ban=_leave_all,
    ),
    DataPolicy(
        DayResult,
        merge="It is handed over with the lines.",
        export="Its game is in the table of games.",
        delete="It is struck with the lines, and goes with its player.",
        prune="It goes with its club.",
        loose=("line",),
    ),
    DataPolicy(
        Line,
        merge=_merge_lines,
        export=_export_lines,
        delete=strike_out,
        prune="It goes with its club.",
        loose=("week",),
        ban=strike_out,
    ),
    DataPolicy(
        Win,
        merge="It is handed over with the lines.",
        export=_export_wins,
        delete="Its week is settled again, without them.",
        prune="It goes with its club.",
        loose=("week",),
    ),
    DataPolicy(
        Place,
        merge=_merge_places,
        export="It only tells the club's table whose results to read.",
        delete="It goes with either of its players.",
        prune="It goes with its club.",
        loose=("club",),
    ),
    follows(Week, "club"),
    follows(WeeklyNight, "club"),
    shared(Night, "It goes with its club, or its race.", loose=("club", "race")),
    DataPolicy(
        Club,
        merge="Its founder is merged as a member.",
        export="It is named among its members' clubs.",
        delete="It passes to another member.",
        prune=_deserted,
        loose=("race",),
    ),
]
