"""A club's tables: the day, the week, closed weeks and the season."""

import re
from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta

from django.utils import timezone

from tests.simulation.features.clubs import Clubs
from tests.simulation.features.games import rank_among
from tests.simulation.pages import part, rows, words
from tests.simulation.town import Idle, Someone, action, after_each_step, opening

_POINTS = (10, 8, 6, 5, 4, 3, 2)
_WEEK = timedelta(days=7)


@dataclass
class Counted:
    line: Someone
    """Whose it was when the week closed. A merge changes only the owner."""
    owner: Someone
    day: date
    order: tuple
    listed: bool


def _monday(day):
    return day - timedelta(days=day.weekday())


def _totals(results):
    """Each line's owner and total."""
    points, listed = defaultdict(list), [each for each in results if each.listed]
    for result in listed:
        rank = rank_among(result.order, [each.order for each in listed if each.day == result.day])
        points[result.line, result.owner].append(_POINTS[rank - 1])
    return [(owner, sum(sorted(days)[-5:])) for (_, owner), days in points.items()]


class Weeks(Clubs):
    def __init__(self, clock):
        self.closed = defaultdict(dict)
        """By club and Monday: the results that the week closed with."""
        super().__init__(clock)

    def _stored(self):
        return [each for weeks in self.closed.values() for week in weeks.values() for each in week]

    def _open_week(self, club):
        return _monday(club.founded) + _WEEK * len(self.closed[club])

    def _games(self, club, monday):
        days = (monday + timedelta(days=n) for n in range(7))
        games = ((day, game) for day in days for game in self.attempts.get(day, {}).values())
        return [(day, game) for day, game in games if game and game.owner in club.members]

    def _results(self, club, monday):
        if monday in self.closed[club]:
            return self.closed[club][monday]
        return [
            Counted(game.owner, game.owner, day, game.result.order, not game.struck)
            for day, game in self._games(club, monday)
            if game.result.progress
        ]

    def _is_over(self, club, monday):
        playing = any(not (game.over or game.struck) for _, game in self._games(club, monday))
        return not playing and all(each.today >= monday + _WEEK for each in club.members)

    def time_passed(self):
        for club in self.clubs:
            while self._is_over(club, monday := self._open_week(club)):
                self.closed[club][monday] = self._results(club, monday)
                # Or the site would close it within a minute, in which somebody might fly west.
                self.look(club.founder, club.address)
        super().time_passed()

    @opening
    @action
    def wait_for_the_week_to_close(self):
        """Every town begins with one, for all that happens later to leave as it is."""
        now = timezone.now()
        then = datetime.combine(_monday(now.date()) + _WEEK, time(13, 30), UTC)
        self.tell(f"time passes until {then:%a %d %H:%M}", *self.clubs)
        self.wait((then - now).total_seconds())
        with suppress(Idle):
            self.play_the_daily()

    def relisted(self, game):
        for result in self._stored():
            if (result.owner, result.day) == (game.owner, self.day_of(game)):
                result.listed = not game.struck
        super().relisted(game)

    def merged(self, guest, into):
        for result in self._stored():
            result.owner = into if result.owner is guest else result.owner
        super().merged(guest, into)

    def _strike_out(self, someone):
        for result in self._stored():
            result.listed &= result.owner is not someone

    def banned(self, someone):
        self._strike_out(someone)
        super().banned(someone)

    def deleted(self, someone):
        self._strike_out(someone)
        super().deleted(someone)

    def _table(self, viewer, totals):
        orders = [-total for _, total in totals]
        return sorted(
            (str(rank_among(-total, orders)), self.name_for(viewer, someone), str(total))
            for someone, total in totals
        )

    def _week(self, viewer, club, monday, markup):
        expected = self._table(viewer, _totals(self._results(club, monday)))
        week = part(markup, 'id="club-week"', "</section>")
        assert sorted((*row[:2], row[-1]) for row in rows(week)) == expected
        assert len(expected) > 5 or all("{}. {}: {}".format(*e) in words(week) for e in expected)

    def _past_winners(self, viewer, club):
        for monday, results in self.closed[club].items():
            if totals := _totals(results):
                best = max(total for _, total in totals)
                winners = {someone for someone, total in totals if total == best}
                yield str(monday), (sorted(self.name_for(viewer, each) for each in winners), best)

    @after_each_step
    def a_clubs_page_equals_a_recount(self):
        club = self.topical(self.clubs)
        viewer = self.pick(club.members)
        # One who has flown west may be before the first week, or in one that was not kept.
        monday = max(_monday(viewer.today), _monday(club.founded))
        while self.closed[club].get(monday) == []:
            monday += _WEEK
        today = [game for game in self.field(viewer.today) if game.owner in club.members]
        for markup in self.look_live(viewer, f"{club.address}?all"):
            if 'id="club-today"' not in markup:
                continue
            board = rows(part(markup, 'id="club-today"', "</section>"))
            assert sorted(row[:5] for row in board) == self.board(viewer, today)
            self._week(viewer, club, monday, markup)
            winners = part(markup, 'id="club-past"', "</section>")
            past = re.findall(r"<li>(.*?)<small>.*?week=([\d-]+).*?>(\d+) point", winners, re.S)
            shown = {day: (sorted(words(who).split(" , ")), int(n)) for who, day, n in past}
            assert shown == dict(self._past_winners(viewer, club))

    @after_each_step
    def closed_weeks_stay_and_add_up_to_the_season(self):
        club = self.topical(c for c in self.clubs if any(map(_totals, self.closed[c].values())))
        viewer, weeks = self.pick(club.members), self.closed[club]
        monday = self.pick(monday for monday in weeks if weeks[monday])
        self._week(viewer, club, monday, self.look(viewer, f"{club.address}?week={monday}"))
        season = Counter()
        for results in weeks.values():
            # Of two lines that are now one player's, the better.
            season.update(dict(sorted(_totals(results), key=lambda line: line[1])))
        page = self.look(viewer, f"{club.address}?season=2030")
        assert sorted(rows(page)) == self._table(viewer, season.items())
