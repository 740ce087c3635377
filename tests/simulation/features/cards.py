"""No card reaches anyone who should not see it, on any page."""

import io
import re
import zipfile
from functools import cache

from django.utils import timezone

from games.play.models import Deal, Game
from games.rules import Visible, deal
from games.rules.cards import DECK
from games.rules.layouts import format_visible
from games.rules.packing import unpack
from tests.simulation.deals import SECRET
from tests.simulation.features.games import Games
from tests.simulation.town import Reply, action, after_each_step, on_each_reply

# On the table, in a picture of it, and in a replay's frames.
_CARD = re.compile(r'(?:data-card="|href="#[ai]|, ")([2-9ATJQK][CDHS])"')
_TILE = re.compile(r'<a id="(?:tile-(\w+)|exhibit)".*?</a>', re.S)
_ELSEWHERE = ("/", "/live", "/race", "/account", "/daily")


@cache
def _face_up(position):
    return {str(card) for card in set(DECK) - set(Visible.of(position).unseen)}


class Cards(Games):
    @on_each_reply
    def no_hidden_or_sealed_card_is_shown(self, reply):
        for tile in _TILE.finditer(reply.text):
            if tile[1]:
                self._only_what_was_turned(reply, tile[1], tile[0])
        rest = _TILE.sub("", reply.text)
        game = re.search(r"/game/(\w+)", reply.path) or re.search(r'data-game="/game/(\w+)', rest)
        self._only_what_was_turned(reply, game and game[1], rest)

    def _only_what_was_turned(self, reply, public_id, markup):
        if not (shown := set(_CARD.findall(markup))):
            return
        where = f"{reply.viewer} at {reply.path}"
        if game := Game.objects.select_related("deal").filter(public_id=public_id).first():
            assert self.may_see_cards(reply.viewer, game), where
            packed = [game.start, *game.history.values_list("position", flat=True)]
            positions = [_unpacked(game.deal.variant, each) for each in packed]
        else:
            # A deal's page offers a game that is not stored yet.
            offered = re.search(r'id="deal-link"[^>]*/(\w+)/(\d+)"', markup)
            assert offered, where
            positions = [deal(offered[1], int(offered[2]))]
        assert shown <= set().union(*map(_face_up, positions)), where

    @on_each_reply
    def no_sealed_deals_number_is_shown(self, reply):
        for number in SECRET:
            if str(number) in reply.text or f"{number:,}" in reply.text:
                opened = Deal.objects.filter(number=number, sealed_until__lte=timezone.now())
                assert opened.exists(), f"{reply.viewer} at {reply.path}"

    @after_each_step
    def other_pages_keep_the_rules_too(self):
        self.look_live(self.pick(self.people), self.pick(_ELSEWHERE))

    @action
    def pry(self):
        game = self.pick(game for game in self.games if game.sealed)
        self.tell(f"everyone tries the ways into {game}", game)
        for someone in self.people:
            for way in ("record", "beat"):
                self.look(someone, f"{game.address}/{way}", 403)
            for address in (game.address, f"{game.address}/result", "/live"):
                someone.browser.get(address)
            someone.submit("/solve", 400, game=format_visible(Visible.of(game.steps[0].position)))
            if daily := getattr(game.stored.deal, "daily", None):
                self.look(someone, f"{daily.get_absolute_url()}/par", 403)

    @action
    def export(self):
        someone = self.pick([game for game in self.games if game.sealed] or self.games).owner
        self.tell(f"{someone} exports", someone)
        archive = zipfile.ZipFile(io.BytesIO(someone.browser.get("/account/export").content))
        files = {name: archive.read(name).decode() for name in archive.namelist()}
        self.hear(Reply(someone, "/account/export", 200, "".join(files.values())))
        table = {
            cells[0]: cells for cells in (row.split(",") for row in files["games.csv"].split())
        }
        for game in self.games:
            if game.owner is someone:
                score, moves, _, _, progress = table[game.address.split("/")[-1]][5:10]
                expected = game.score, game.steps[-1].moves, game.result.progress
                assert (int(score), int(moves), int(progress)) == expected


_unpacked = cache(unpack)
