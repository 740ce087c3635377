"""Clubs: members, the day's board, the week's table and past winners."""

import re
from collections import defaultdict
from contextlib import suppress
from datetime import timedelta

from django.utils import timezone

from games.clubs import models
from tests.simulation.features.dailies import Dailies, today
from tests.simulation.features.games import rank_among
from tests.simulation.pages import part, rows, words
from tests.simulation.town import Idle, action, after_each_step, opening

_POINTS = (10, 8, 6, 5, 4, 3, 2)
_MOST_CLUBS = 2
_WEEK = timedelta(days=7)


def _monday(day):
    return day - timedelta(days=day.weekday())


class Club:
    def __init__(self, founder, address):
        self.founder, self.members, self.address = founder, [founder], address
        self.open_week = _monday(today())
        self.past = {}
        """By Monday: the winners and their points."""

    def __repr__(self):
        return f"club {self.address[6:10]}"

    @property
    def link(self):
        stored = models.Club.objects.get(public_id=self.address.split("/")[-1])
        return f"/club/join/{stored.invite_code}"


class Clubs(Dailies):
    def __init__(self, clock):
        self.clubs = []
        super().__init__(clock)

    def keep_company(self, one, other):
        together = any({one, other} <= set(club.members) for club in self.clubs)
        return together or super().keep_company(one, other)

    def _join(self, club):
        someone = self.pick(
            each
            for each in self.unbanned
            if each not in club.members and not self.shuns(each, club.founder)
        )
        self.tell(f"{someone} joins {club}", someone, club)
        club.members.append(someone)
        someone.submit(club.link)

    def _take_out(self, club, someone):
        club.members.remove(someone)
        self.touched.append(club)
        if not club.members:
            self.clubs.remove(club)
        elif club.founder is someone:
            club.founder = club.members[0]

    @opening
    @action
    def found_a_club(self):
        founder = self.pick(self.unbanned if len(self.clubs) < _MOST_CLUBS else [])
        self.clubs.append(club := Club(founder, founder.submit("/club", name="The Does")))
        self.tell(f"{founder} founds {club}", club)
        with suppress(Idle):
            self._join(club)
            self._join(club)

    @action
    def join_a_club(self):
        self._join(self.pick(self.clubs))

    @action
    def leave_a_club(self):
        club = self.pick(self.clubs)
        someone = self.pick(club.members)
        self.tell(f"{someone} leaves {club}", someone)
        self._take_out(club, someone)
        someone.submit(f"{club.address}/leave")

    @action
    def remove_a_member(self):
        club = self.pick(self.clubs)
        someone = self.pick(each for each in club.members if each is not club.founder)
        self.tell(f"{someone} is removed from {club}", someone)
        self._take_out(club, someone)
        club.founder.submit(f"{club.address}/remove", player=someone.player.public_id)

    def merged(self, guest, into):
        def moved(people):
            return list(dict.fromkeys(into if each is guest else each for each in people))

        for club in self.clubs:
            club.members, (club.founder,) = moved(club.members), moved([club.founder])
            club.past = {day: (moved(who), points) for day, (who, points) in club.past.items()}
        super().merged(guest, into)

    def _leave_all(self, someone):
        for club in [club for club in self.clubs if someone in club.members]:
            self._take_out(club, someone)

    def banned(self, someone):
        self._leave_all(someone)
        super().banned(someone)

    def deleted(self, someone):
        self._leave_all(someone)
        super().deleted(someone)

    def time_passed(self):
        for club in self.clubs:
            while club.open_week < _monday((timezone.now() - timedelta(hours=1)).date()):
                if totals := self._totals(club, club.open_week):
                    best = max(totals.values())
                    club.past[club.open_week] = [p for p in totals if totals[p] == best], best
                club.open_week += _WEEK
        super().time_passed()

    def _games(self, club, day):
        return [game for game in self.field(day) if game.owner in club.members]

    def _totals(self, club, monday):
        points = defaultdict(list)
        for day in range(7):
            games = [g for g in self._games(club, monday + timedelta(day)) if g.result.home]
            for game in games:
                rank = rank_among(game.result.order, [each.result.order for each in games])
                points[game.owner].append(_POINTS[rank - 1])
        return {someone: sum(sorted(each)[-5:]) for someone, each in points.items()}

    def _week(self, viewer, club, monday, markup):
        totals = self._totals(club, monday)
        orders = [-total for total in totals.values()]
        expected = sorted(
            (str(rank_among(-total, orders)), self.name_for(viewer, someone), str(total))
            for someone, total in totals.items()
        )
        week = part(markup, 'id="club-week"', "</section>")
        assert sorted((*row[:2], row[-1]) for row in rows(week)) == expected
        assert all("{}. {}: {}".format(*line) in words(week) for line in expected)

    @after_each_step
    def a_clubs_page_equals_a_recount(self):
        club = self.topical(self.clubs)
        viewer = self.pick(club.members)
        for markup in self.look_live(viewer, f"{club.address}?all"):
            if 'id="club-today"' not in markup:
                continue
            board = rows(part(markup, 'id="club-today"', "</section>"))
            assert sorted(row[:5] for row in board) == self.board(
                viewer, self._games(club, today())
            )
            self._week(viewer, club, _monday(today()), markup)
            winners = part(markup, 'id="club-past"', "</section>")
            past = re.findall(r"<li>(.*?)<small>.*?week=([\d-]+).*?>(\d+) point", winners, re.S)
            assert {day: (sorted(words(who).split(" , ")), int(n)) for who, day, n in past} == {
                str(day): (sorted(self.name_for(viewer, each) for each in who), points)
                for day, (who, points) in club.past.items()
            }

    @after_each_step
    def a_closed_weeks_table_is_that_of_todays_members(self):
        club = self.topical(club for club in self.clubs if club.past)
        viewer, monday = self.pick(club.members), self.pick(club.past)
        self._week(viewer, club, monday, self.look(viewer, f"{club.address}?week={monday}"))

    @after_each_step
    def a_club_lists_its_members_to_them_alone(self):
        club = self.pick(each for each in self.clubs if each in self.touched)
        viewer = self.pick(self.people)
        page = self.look(viewer, f"{club.address}/members", 200 if viewer in club.members else 404)
        listed = re.findall(
            "<li>(.*?)(?:<details|</li>)", part(page, "people members", "</ul>"), re.S
        )
        assert sorted(map(words, listed)) == sorted(
            self.name_for(viewer, each) + " founder" * (each is club.founder)
            for each in club.members
            if viewer in club.members
        )
