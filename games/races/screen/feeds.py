"""The screen's markup, and the socket that keeps it fresh. Neither ever holds a card."""

from collections.abc import Sequence
from datetime import timedelta
from functools import cache
from typing import Any, Self

from django.utils import timezone

from games.live.feeds import Snapshot
from games.players.circles import Circle
from games.races.feeds import RaceFeed
from games.races.reading import read
from games.races.scoresheet import Scoresheet
from games.races.screen.acts import Programme
from games.races.screen.rows import Rows
from games.races.standings import Standings
from games.site.fragments import fragment

# In seconds. Nothing tells a race that is over of a ban, or of a change in who may watch.
_FRESH, _FRESH_IN_A_REPLAY = 60, 2
_TOO_LONG_FOR_A_CLOCK = timedelta(days=1)


def screen_context(sheet: Scoresheet, shunned: frozenset[int], *, hosting: bool) -> dict[str, Any]:
    race, programme, rows = sheet.race, Programme(sheet, shunned), Rows(sheet, shunned)
    act, view = programme.act, Standings(sheet, Circle(shunned=shunned))
    may_start = sheet.state == "pause" or (sheet.state == "gathering" and view.has_enough)
    context = view.context | {
        "act": act,
        "rows": rows,
        "rematch": programme.rematch,
        "may_start": hosting and may_start and not view.awaits_deal,
    }
    if act.name == "replay" and programme.replayed:
        context["replayed"] = view.row(programme.replayed)
        context["replay_ms"] = round(1000 * act.length), round(1000 * (act.left or 0))
    if race.hour and view.is_to_come:
        until = race.hour - timezone.now()
        context["hour_is_far"] = until > _TOO_LONG_FOR_A_CLOCK
        context["ms_to_the_hour"] = round(1000 * until.total_seconds())
    return context


class ScreenFeed(RaceFeed):
    interval = 0.4

    @classmethod
    def snapshots(cls, feeds: Sequence[Self]) -> list[Snapshot | None]:
        race = feeds[0]._races.first()
        if race is None:
            return [None] * len(feeds)
        version, sheet = read(race)

        @cache
        def take(shunned: frozenset[int], hosting: bool) -> Snapshot:
            context = screen_context(sheet, shunned, hosting=hosting)
            act = context["act"]
            fresh = _FRESH_IN_A_REPLAY if act.name == "replay" else _FRESH
            lasts = min(each for each in (act.left, sheet.seconds_left, fresh) if each is not None)
            html = fragment("races/screen/state.html", context | {"swap": True})
            return Snapshot(version, html, lasts)

        circles = (feed._circle for feed in feeds)
        return [take(it.shunned, Standings(sheet, it).hosting) for it in circles]
