"""Clubs and their members."""

import re
from contextlib import suppress

from games.clubs import models
from tests.simulation.features.dailies import Dailies
from tests.simulation.pages import part, words
from tests.simulation.town import Idle, action, after_each_step, opening

_MOST_CLUBS = 2


class Club:
    def __init__(self, founder, address):
        self.founder, self.members, self.address = founder, [founder], address
        self.founded = founder.today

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
        if len(club.members) == 1:
            self._join(club)
        someone = self.pick(each for each in club.members if each is not club.founder)
        self.tell(f"{someone} is removed from {club}", someone)
        self._take_out(club, someone)
        club.founder.submit(f"{club.address}/remove", player=someone.player.public_id)

    def merged(self, guest, into):
        def moved(people):
            return list(dict.fromkeys(into if each is guest else each for each in people))

        for club in self.clubs:
            club.members, (club.founder,) = moved(club.members), moved([club.founder])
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
