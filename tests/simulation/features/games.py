"""Playing, and what a game's own page and its player's profile say of it."""

import re
from typing import NamedTuple

from django.utils import timezone

from games.play.models import Game
from games.rules import deal
from games.rules.automatic import finishing_moves
from games.rules.history import Step
from tests.people import attribute
from tests.simulation.deals import CASUAL, win_of
from tests.simulation.features.friends import Friends
from tests.simulation.pages import clock, part, percent, rows, words
from tests.simulation.town import action, after_each_step

_GAMES_A_PAGE = 20


class Result(NamedTuple):
    progress: int
    moves: int
    seconds: int

    @property
    def order(self):
        return -self.progress, self.moves, self.seconds

    @property
    def cells(self):
        return percent(self.progress), str(self.moves), clock(self.seconds)


def rank_among(order, orders):
    return 1 + sum(other < order for other in orders)


class Played:
    """A game, replayed beside the site. A timed one has the moment when its clock `began`."""

    def __init__(self, owner, began=None):
        self.owner, self.began, self.address = owner, began, owner.browser.address
        self.struck = self.abandoned = False
        self.ends_by, self.may_undo = None, True
        self.steps, self.result, self.line = [], Result(0, 0, 0), []

    def deal(self, number):
        self.number, self.steps = number, [Step(deal("yukon", number))]
        self.line = list(win_of(self.steps[0].position))
        return self

    def __repr__(self):
        return f"{self.owner}'s game {self.address[6:10]}"

    @property
    def stored(self):
        return Game.objects.select_related("deal").get(public_id=self.address.split("/")[-1])

    @property
    def sealed(self):
        return self.stored.deal.sealed

    @property
    def over(self):
        late = self.ends_by and timezone.now() >= self.ends_by
        return self.steps[-1].over or bool(late or (self.began and not self.sealed))

    @property
    def score(self):
        return max(step.position.home for step in self.steps)

    def send(self, word, entry=None):
        browser = self.owner.browser
        browser.address, browser.version = self.address, len(self.steps) - 1
        reply = browser.play(word)
        self.steps.append(step := self.steps[-1].then(entry or word, self.steps.__getitem__))
        # A casual clock pauses and idles, so the move's own reply is taken at its word.
        ms = int(attribute(reply, "data-ms")[0])
        seconds = int((timezone.now() - self.began).total_seconds()) if self.began else ms // 1000
        progress = step.position.home + 21 - sum(len(down) for down, _ in step.position.columns)
        if progress > self.result.progress:
            self.result = Result(progress, step.moves, seconds)

    def advance(self, count):
        for _ in range(count):
            if finish := finishing_moves(self.steps[-1].position):
                return self.send("finish", finish)
            move = self.line.pop(0)
            self.send(str(move), (move,))
        return None


class Games(Friends):
    def __init__(self, clock):
        self.games = []
        super().__init__(clock)

    def begin(self, owner, began=None, number=None):
        """The game at whose table the owner's browser has just arrived."""
        game = Played(owner, began)
        self.games.append(game.deal(number or int(game.stored.deal.number)))
        return game

    def play(self, game):
        """Few lengths and pauses, so that results often tie."""
        if game.began:
            self.wait(self.pick([0, 0, 2]))
        if game.over:
            return
        count = self.pick([1, 4, 4, 6])
        # A detour costs two moves, which then decide between those who got equally far.
        detour, ending = self.pick(["", "undo redo"]), self.pick(["", "", "", "resign", "resign"])
        detour = detour if game.may_undo else ""
        self.tell(f"  {game}: {count} moves {detour} {ending}", game, game.owner)
        for word in ["move", *detour.split(), *["move"] * (count - 1), *ending.split()]:
            if not game.over:
                game.advance(1) if word == "move" else game.send(word)

    def peek(self, game):
        """Its player, who has yet to move, tries the last rival's table. Replies have rules."""
        rivals = [each for each in self.games[:-1] if each.number == game.number]
        for rival in rivals[-1:]:
            game.owner.browser.get(rival.address)

    def _under_way(self):
        return [game for game in self.games if not (game.abandoned or game.over)]

    def game_at(self, address):
        return next((game for game in self.games if game.address == address), None)

    @action
    def play_a_deal(self):
        someone = self.pick(self.people)
        number = self.pick([CASUAL, *(game.number for game in self.games if not game.sealed)])
        self.tell(f"{someone} opens deal {number}")
        someone.browser.open(f"/yukon/{number}")
        self.play(self.begin(someone, number=number))

    @action
    def play_on(self):
        self.play(self.pick(self._under_way()))

    @action
    def win(self):
        under_way = self._under_way()
        game = self.pick([game for game in under_way if game.began] or under_way)
        self.tell(f"{game} is won", game, game.owner)
        game.advance(len(game.line) + 1)

    def merged(self, guest, into):
        for game in self.games:
            game.owner = into if game.owner is guest else game.owner
        super().merged(guest, into)

    def deleted(self, someone):
        self.games = [game for game in self.games if game.owner is not someone]
        super().deleted(someone)

    def may_see_cards(self, viewer, game):
        """Of a stored game. A feature that seals deals says who is let in, by `has_earned`."""
        owner = self.by_key(game.player_id)
        if owner and not self.may_watch(viewer, owner):
            return False
        return owner is viewer or not game.deal.sealed or self.has_earned(viewer, game)

    def has_earned(self, viewer, game):
        return False

    def result_shown(self, viewer, game, page):
        """For a feature to check its own part of a finished game's page."""

    @after_each_step
    def a_game_whose_time_is_up_is_stored_as_ended(self):
        late = Game.objects.filter(timed=True, deal__sealed_until__lte=timezone.now())
        assert not late.filter(status=Game.Status.PLAYING)

    @after_each_step
    def a_games_page_has_its_result(self):
        game = self.topical(self.games)
        viewer = self.pick([game.owner, *self.people])
        if not self.may_watch(viewer, game.owner):
            self.look(viewer, game.address, 403)
        elif game.over and self.may_see_cards(viewer, game.stored):
            page = self.look(viewer, game.address)
            figures = words(part(page, '<dl class="figures">', "</dl>"))
            share, moves, time = game.result.cells
            how_far = rf"(Score {game.score} /52 \S+|Progress {share})"
            assert re.fullmatch(rf"{how_far} Moves {game.steps[-1].moves}( Time \S+)?", figures)
            if "What counts" in page:
                assert f"counts: {share} at move {moves}, after {time}." in page
            self._friends_on_the_deal(page)
            self.result_shown(viewer, game, page)
        else:
            page, *_ = self.look_live(viewer, game.address)
            assert f'data-score="{game.score}" data-moves="{game.steps[-1].moves}"' in page

    def _friends_on_the_deal(self, page):
        table = part(page, "Friends on this deal", "</table>")
        for address, row in zip(re.findall('href="(.*?)"', table), rows(table), strict=True):
            game = self.game_at(address)
            assert row == (game.owner.name, *game.result.cells)
            assert not game.struck, f"{game} was struck, and is among the friends on its deal"

    @after_each_step
    def a_profile_lists_each_game_with_its_result(self):
        someone, viewer = self.topical(self.people), self.pick(self.people)
        if viewer is not someone and (someone.banned or self.shuns(viewer, someone)):
            self.look(viewer, someone.address, 403)
            return
        page = self.look(viewer, someone.address)
        listed = [row[2] for row in rows(part(page, "All games", "</table>"))]
        games = [game for game in self.games if game.owner is someone]
        results = [game.result.cells[0] for game in games if self.may_watch(viewer, someone)]
        if len(results) <= _GAMES_A_PAGE:
            assert sorted(listed) == sorted(results)
        if self.are_close(viewer, someone):
            record = words(part(page, "Your record against them:", "</p>"))
            assert record == self.record_between(viewer, someone)

    @after_each_step
    def ones_own_profile_equals_a_recount(self):
        someone = self.topical(self.people)
        self.own_profile_shown(someone, self.look(someone, "/games"))

    def own_profile_shown(self, someone, page):
        """For a feature to check its own part of it."""

    def records(self, one, other):
        """By the name of a contest: the two players' orders in each that they have both ended."""
        return {}

    def record_between(self, one, other):
        return " · ".join(
            f"{name} {sum(a < b for a, b in pairs)}–{sum(a > b for a, b in pairs)}"
            for name, pairs in sorted(self.records(one, other).items(), reverse=True)
            if pairs
        )

    @after_each_step
    def the_friends_page_has_each_friend_and_the_record(self):
        viewer = self.topical(self.people)
        page = self.look(viewer, "/friends")
        friends = re.findall(r'<li id="friend-.*?<bdi>(.*?)</bdi>.*?<small>(.*?)<', page, re.S)
        assert {name: words(record) for name, record in friends} == {
            other.name: self.record_between(viewer, other)
            for other in self.people
            if (viewer, other) in self.friendships
        }
