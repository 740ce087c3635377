"""Suggesting moves, and calls for help."""

import re

from games.suggestions.models import calls_about
from tests.simulation.deals import CASUAL
from tests.simulation.features.games import Games
from tests.simulation.pages import part, words
from tests.simulation.town import action, after_each_step


class Suggestions(Games):
    def __init__(self, clock):
        self.by_link, self.thanked = set(), set()
        """Pairs of a game and a helper."""
        self.called = set()
        super().__init__(clock)

    def may_suggest(self, someone, game):
        close = self.are_close(someone, game.owner) or (game, someone) in self.by_link
        allowed = self.may_watch(someone, game.owner) and not (someone.banned or game.sealed)
        return close and allowed and someone is not game.owner

    def _open_to_help(self):
        """A casual game under way, or a new one. Its player has friends, if anyone has."""
        people = self.unbanned
        owners = [one for one in people if any(self.are_close(one, each) for each in people)]
        games = [game for game in self._under_way() if not game.sealed and len(game.steps) > 1]
        if games := [game for game in games if game.owner in (owners or people)]:
            return self.pick(games)
        owner = self.pick(owners or people)
        self.tell(f"{owner} opens deal {CASUAL}")
        owner.browser.open(f"/yukon/{CASUAL}")
        game = self.begin(owner, number=CASUAL)
        game.advance(1)
        return game

    @action
    def ask_for_help(self):
        game = self._open_to_help()
        owner, comer = game.owner, self.pick(self.unbanned)
        self.tell(f"{owner} asks everyone for help with {game}, and {comer} tries the link", game)
        everyone = [each.player.public_id for each in self.people]
        owner.submit(f"{game.address}/ask", friend=everyone)
        self.called.add(game)
        told = set(calls_about(game.stored).filter(seen=False).values_list("player", flat=True))
        friends = [each for each in self.unbanned if self.are_close(each, owner)]
        assert told == {each.pk for each in friends if self.may_watch(each, owner)}
        if link := re.search(r"/help/\w+", self.look(owner, f"{game.address}/ask")):
            let_in = self.may_watch(comer, owner)
            if let_in and comer is not owner and not self.may_suggest(comer, game):
                self.by_link.add((game, comer))
            comer.submit(link[0], 200 if let_in else 403)

    @action
    def suggest_a_move(self):
        self._everyone_suggests(self._open_to_help())

    @action
    def suggest_on_a_sealed_deal(self):
        self._everyone_suggests(self.pick(game for game in self._under_way() if game.sealed))

    def _everyone_suggests(self, game):
        """The player takes it, if anyone may."""
        move, owner = game.line[0], game.owner
        self.tell(f"everyone suggests {move} in {game}", game, owner)
        helpers = [each for each in self.people if self.may_suggest(each, game)]
        for someone in self.people:
            fields = {"move": str(move), "version": len(game.steps) - 1}
            reply = someone.browser.post(f"{game.address}/suggest", **fields)
            assert reply.status_code == (200 if someone in helpers else 403), someone
        if helpers:
            shown = owner.browser.post(f"{game.address}/suggestions", agree="").text
            assert f'data-move="{move}"' in shown
            assert game.stored.assisted
            self.thanked |= {(game, each) for each in helpers}
            game.send(str(game.line.pop(0)), (move,))

    @after_each_step
    def a_call_is_shown_only_to_those_who_can_answer_it(self):
        for game in self.called.intersection(self.games):
            for notice in calls_about(game.stored).filter(seen=False):
                viewer = self.by_key(notice.player_id)
                assert not game.over
                assert viewer.banned or self.may_suggest(viewer, game), f"{viewer}, to {game}"

    def result_shown(self, viewer, game, page):
        thanks = words(part(page, '<p class="note thanks">', "</p>"))
        helpers = {each for its, each in self.thanked if its is game and not each.banned}
        if viewer is game.owner:
            named = {each for each in self.everyone if each.name in thanks}
            assert named == {each for each in helpers if not self.shuns(viewer, each)}
        else:
            assert bool(thanks) == (viewer in helpers)
        super().result_shown(viewer, game, page)

    def merged(self, guest, into):
        super().merged(guest, into)
        for pairs in (self.by_link, self.thanked):
            moved = {(game, into if each is guest else each) for game, each in pairs}
            pairs.clear()
            pairs.update((game, each) for game, each in moved if each is not game.owner)

    def deleted(self, someone):
        self.thanked = {pair for pair in self.thanked if pair[1] is not someone}
        super().deleted(someone)
