"""Milestones: a profile's are recounted, and none is told in the results of two games."""

import re

from games.races.models import Run
from tests.simulation.features.races import Races
from tests.simulation.pages import part, words
from tests.simulation.town import action, on_each_reply

_WIN, _RACE, _EXPERT = "First win with no help", "A race won", "The Expert beaten"


class Milestones(Races):
    def __init__(self, clock):
        self._told_in = {}
        """By player and title: the game's address."""
        super().__init__(clock)

    def _wins(self):
        return [game for game in self.games if game.score == 52 and not game.struck]

    def _recount(self, someone):
        titles = {_WIN for game in self._wins() if game.owner is someone}
        for run in Run.objects.filter(racer__player=someone.pk, pk__in=self.runs):
            game, mine = self.runs[run.pk], self._order(run)
            if not (mine[0] and (game.score == 52 or run.round.state == "over")):
                continue
            others = {each: self._order(each) for each in run.round.runs.exclude(pk=run.pk)}
            played = any(order[0] for each, order in others.items() if not each.script)
            if played and mine < min(others.values()):
                titles.add(_RACE)
            for each, order in others.items():
                if each.racer.level == 5 and mine < order:
                    titles.add(_EXPERT)
        return titles

    @action
    def look_at_a_win(self):
        if not self._wins():
            self.win()
        game = self.pick(self._wins())
        self.tell(f"the result of {game} is opened", game, game.owner)
        self.look(game.owner, f"{game.address}/result")
        if [each for each in self._wins() if each.owner is game.owner] == [game]:
            told = game.owner.player.told.get(key="first_win")
            assert told.game is None or (game.owner, _WIN) in self._told_in

    def merged(self, guest, into):
        for (someone, title), address in list(self._told_in.items()):
            if someone is guest:
                self._told_in.setdefault((into, title), address)
        super().merged(guest, into)

    @on_each_reply
    def a_milestone_is_told_in_one_result_and_to_its_player_alone(self, reply):
        if news := part(reply.text, 'id="milestone-news"', "</a>"):
            address = re.match(r"/game/\w+", reply.path)[0]
            assert self.game_at(address).owner is reply.viewer
            for title in words(news.partition("</b>")[2]).split(" · "):
                assert self._told_in.setdefault((reply.viewer, title), address) == address

    def own_profile_shown(self, someone, page):
        listed = words(part(page, '<ul class="reached">', "</ul>"))
        assert {each for each in (_WIN, _RACE, _EXPERT) if each in listed} == self._recount(someone)
        super().own_profile_shown(someone, page)
