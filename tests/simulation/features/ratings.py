"""Rated games, and the ratings and ladders that follow from them."""

import re
from unittest.mock import patch

from django.utils import timezone

from games.rated.scale import Skill
from games.rated.scoring import score_due_games
from games.rated.starting import LIFETIME
from games.supply.shelves import secret_deals, take_secret_deal
from games.transactions import writing
from tests.rated.performances import scoring
from tests.simulation.features.operator import Operator
from tests.simulation.pages import part, rows, words
from tests.simulation.town import Idle, action, after_each_step, opening


def score_without_the_coach(start, moves):
    return scoring(len(moves) % 7 / 6)


class Ratings(Operator):
    def __init__(self, clock):
        self.rated, self.struck_from_rating = {}, set()
        """Each player's games that are part of their rating, in order."""
        super().__init__(clock)

    def skill_of(self, someone):
        skill = Skill()
        for game in self.rated.get(someone, []):
            if game.over and game not in self.struck_from_rating:
                skill = skill.after(game.steps[-1].moves % 7 / 6)
        return skill

    @opening
    @action
    def play_a_rated_game(self):
        someone = self.pick(self.unbanned)
        self.tell(f"{someone} asks for a rated game", someone)
        games = self.rated.setdefault(someone, [])
        if games and not games[-1].over:
            assert someone.submit("/rated") == games[-1].address
        else:
            with writing():
                deal = take_secret_deal(secret_deals("yukon").reverse())
            if deal is None:
                raise Idle
            with patch("games.rated.starting.secret_number", lambda: int(deal.number)):
                someone.submit("/rated")
            games.append(self.begin(someone))
            games[-1].ends_by, games[-1].may_undo = timezone.now() + LIFETIME, False
        self.play(games[-1])
        self.wait(1)

    @action
    def strike_a_rated_game(self):
        game = self.pick(game for games in self.rated.values() for game in games)
        self.tell(f"the operator strikes {game}", game, game.owner)
        self.struck_from_rating.add(game)
        self.in_the_admin("rated/ratedgame", action="strike", _selected_action=game.stored.rated.pk)

    def wait(self, seconds):
        super().wait(seconds)
        score_due_games()  # Its chore's turn came before that of the one which ends games.

    def merged(self, guest, into):
        """The rating with more games goes on."""
        self.rated[into] = max(self.rated.get(into, []), self.rated.pop(guest, []), key=len)
        super().merged(guest, into)

    def banned(self, someone):
        self.struck_from_rating.update(self.rated.get(someone, []))
        super().banned(someone)

    def deleted(self, someone):
        self.rated.pop(someone, None)
        super().deleted(someone)

    def result_shown(self, viewer, game, page):
        if game in self.struck_from_rating and game in self.rated.get(game.owner, []):
            assert "took this game out of the rating" in words(page)
        super().result_shown(viewer, game, page)

    @after_each_step
    def the_ladder_equals_a_recount(self):
        viewer = self.topical(self.people)
        close = [each for each in self.people if each is viewer or self.are_close(viewer, each)]
        skills = {each.name: skill for each in close if (skill := self.skill_of(each)).games}
        ladder = rows(part(self.look(viewer, "/rated?among=friends"), 'id="ladder"', "</table>"))
        assert {(name, points) for rank, name, points in ladder if rank} == {
            (f"{name} provisional", str(skill.points)) for name, skill in skills.items()
        }

    def own_profile_shown(self, someone, page):
        skill = self.skill_of(someone)
        shown = re.findall('data-rating="(.*?)"', page)
        assert shown == ([str(skill.points)] if skill.games else [])
        super().own_profile_shown(someone, page)
