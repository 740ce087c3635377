""" "Beat my game"."""

from tests.simulation.features.games import Games
from tests.simulation.pages import words
from tests.simulation.town import action


class Challenges(Games):
    def __init__(self, clock):
        self.rivals = {}
        super().__init__(clock)

    @action
    def take_a_challenge(self):
        rival = self.pick(game for game in self.games if game.over and not game.sealed)
        taker = self.pick(each for each in self.people if self.may_watch(each, rival.owner))
        self.tell(f"{taker} takes on {rival}")
        taker.submit(f"{rival.address}/beat")
        game = self.begin(taker)
        self.rivals[game] = rival
        self.play(game)

    def result_shown(self, viewer, game, page):
        rival = self.rivals.get(game)
        if rival in self.games and self.may_watch(viewer, rival.owner):
            mine, theirs = game.result.order, rival.result.order
            verdict = "won" if mine < theirs else "drew" if mine == theirs else "lost"
            share, moves, time = rival.result.cells
            said = f"{verdict} the challenge. {rival.owner} reached {share} in {moves} "
            assert (said in words(page), f" and {time}." in page) == (True, True)
        super().result_shown(viewer, game, page)
