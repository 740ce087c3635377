"""Who is playing now."""

import re

from tests.simulation.features.games import Games
from tests.simulation.town import on_each_reply

_WATCH = re.compile(r'href="([^"]*)" data-watch')


class Playing(Games):
    @on_each_reply
    def only_a_friends_game_in_play_is_offered(self, reply):
        for game in filter(None, map(self.game_at, _WATCH.findall(reply.text))):
            assert self.are_close(reply.viewer, game.owner)
            assert self.may_watch(reply.viewer, game.owner)
            assert not game.stored.over
