"""The milestones, in the order in which a profile lists those that are still ahead."""

from collections.abc import Callable, Collection
from datetime import datetime
from functools import partial
from typing import NamedTuple

from games.milestones.finding import Moment, Past
from games.play.models import Game
from games.words import gettext_noop


class Milestone(NamedTuple):
    key: str
    """Stored once it is told, so it never changes."""
    title: str
    task: str
    find: Callable[[Past], Moment | None]


class Reached(NamedTuple):
    milestone: Milestone
    at: datetime
    game: Game | None


MILESTONES = (
    Milestone(
        "first_win",
        gettext_noop("First win with no help"),
        gettext_noop("Win a deal of any variant."),
        partial(Past.deals_won, count=1),
    ),
    Milestone(
        "week",
        gettext_noop("A week’s streak"),
        gettext_noop("Play one variant’s daily on 7 days in a row."),
        partial(Past.streak_of, days=7),
    ),
    Milestone(
        "race",
        gettext_noop("A race won"),
        gettext_noop("Win a race against another person."),
        Past.race_won,
    ),
    Milestone(
        "ten_wins",
        gettext_noop("Ten deals won"),
        gettext_noop("Win 10 different deals."),
        partial(Past.deals_won, count=10),
    ),
    Milestone(
        "no_undo",
        gettext_noop("A win with no undo"),
        gettext_noop("Win a deal at the first try, and take no move back."),
        Past.win_at_first_sight,
    ),
    Milestone(
        "hard",
        gettext_noop("A hard deal won"),
        gettext_noop("Win a deal that is graded hard."),
        Past.hard_win,
    ),
    Milestone(
        "club_week",
        gettext_noop("Top of the club"),
        gettext_noop("Win a club’s week in which someone else has points too."),
        Past.week_won,
    ),
    Milestone(
        "flawless",
        gettext_noop("A flawless game"),
        gettext_noop("Win at the first try, with no undo and no clear mistake in the review."),
        Past.flawless_win,
    ),
    Milestone(
        "expert",
        gettext_noop("The Expert beaten"),
        gettext_noop("Finish a race ahead of the computer at its strongest."),
        Past.expert_beaten,
    ),
    Milestone(
        "month",
        gettext_noop("A month’s streak"),
        gettext_noop("Play one variant’s daily on 30 days in a row."),
        partial(Past.streak_of, days=30),
    ),
    Milestone(
        "six_variants",
        gettext_noop("Six variants won"),
        gettext_noop("Win a deal of each of six variants."),
        partial(Past.variants_won, count=6),
    ),
    Milestone(
        "hundred_wins",
        gettext_noop("A hundred deals won"),
        gettext_noop("Win 100 different deals."),
        partial(Past.deals_won, count=100),
    ),
)


def reached_by(past: Past, but: Collection[str] = ()) -> list[Reached]:
    """Oldest first."""
    found = ((each, each.find(past)) for each in MILESTONES if each.key not in but)
    return sorted((Reached(each, *moment) for each, moment in found if moment), key=lambda r: r.at)
