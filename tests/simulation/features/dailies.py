"""The daily: attempts, leaderboards and tallies."""

from collections import Counter, defaultdict
from contextlib import suppress
from datetime import UTC, datetime, time, timedelta

from django.utils import timezone

from games.daily.models import Tally
from tests.simulation.features.games import Games, rank_among
from tests.simulation.pages import part, rows, words
from tests.simulation.town import Idle, action, after_each_step, opening


class Dailies(Games):
    def __init__(self, clock):
        self.attempts = defaultdict(dict)
        """By day and player: the ranked game, or None for one that was given up."""
        super().__init__(clock)

    def field(self, day):
        return [game for game in self.attempts.get(day, {}).values() if game and not game.struck]

    def day_of(self, game):
        return next((day for day, each in self.attempts.items() if game in each.values()), None)

    def topical_day(self):
        touched = [day for day in map(self.day_of, self.touched) if day]
        return self.pick(touched or self.attempts)

    def _yet_to_play(self):
        """Someone whose daily is ready."""
        someone = self.pick(
            each for each in self.unbanned if each not in self.attempts.get(each.today, ())
        )
        if "being prepared" in self.look(someone, "/daily"):
            raise Idle
        return someone

    @opening
    @action
    def play_the_daily(self):
        self._attempt(self._yet_to_play())
        with suppress(Idle):
            for _ in range(self.pick([1, 2])):
                self._attempt(self._yet_to_play())
        for someone in self.people:
            someone.browser.get("/live")

    def _attempt(self, someone):
        self.tell(f"{someone} starts the daily of {someone.today}")
        someone.submit("/daily/yukon/start")
        game = self.attempts[someone.today][someone] = self.begin(someone, timezone.now())
        game.ends_by = datetime.combine(someone.today + timedelta(days=1), time(), someone.zone)
        game.ends_by = game.ends_by.astimezone(UTC) + timedelta(hours=1)
        self.peek(game)
        self.play(game)

    @action
    def give_the_daily_up(self):
        someone = self._yet_to_play()
        self.tell(f"{someone} gives the daily up", someone)
        self.attempts[someone.today][someone] = None
        someone.submit("/daily/yukon/give-up", day=someone.today.isoformat(), next="/daily")

    @action
    def practise(self):
        ranked = self.pick(game for day in self.attempts for game in self.field(day) if game.over)
        self.tell(f"{ranked} is practised")
        ranked.owner.submit(f"{ranked.address}/restart")
        self.play(self.begin(ranked.owner))

    def merged(self, guest, into):
        """The earlier attempt with a move stands. The other game stays, as practice."""
        for attempts in self.attempts.values():
            both = [attempts.pop(each) for each in (guest, into) if each in attempts]
            games = sorted(filter(None, both), key=self.games.index)
            games.sort(key=lambda game: not game.steps[-1].moves)
            if both:
                attempts[into] = games[0] if games else None
            for game in games[1:]:
                game.struck, game.abandoned = False, True
        super().merged(guest, into)

    def banned(self, someone):
        for attempts in self.attempts.values():
            if game := attempts.get(someone):
                game.struck = True
        super().banned(someone)

    def deleted(self, someone):
        for attempts in self.attempts.values():
            attempts.pop(someone, None)
        super().deleted(someone)

    def relisted(self, game):
        """It has been struck, or put back."""

    def has_earned(self, viewer, game):
        if daily := getattr(game.deal, "daily", None):
            attempts = self.attempts[daily.day]
            done = viewer in attempts and (attempts[viewer] is None or attempts[viewer].over)
            return done and self.are_close(viewer, self.by_key(game.player_id))
        return super().has_earned(viewer, game)

    def records(self, one, other):
        fields = ({game.owner: game for game in self.field(day)} for day in self.attempts)
        pairs = [(each[one], each[other]) for each in fields if one in each and other in each]
        orders = [(a.result.order, b.result.order) for a, b in pairs if a.over and b.over]
        return super().records(one, other) | {"Dailies": orders}

    def board(self, viewer, games):
        orders = [game.result.order for game in games]
        return sorted(
            (str(rank_among(order, orders)), self.name_for(viewer, game.owner), *game.result.cells)
            for game, order in zip(games, orders, strict=True)
        )

    def result_shown(self, viewer, game, page):
        if day := self.day_of(game):
            orders = [each.result.order for each in self.field(day)]
            rank = f"Rank {rank_among(game.result.order, orders)} of {len(orders)}"
            assert ("took this result off" if game.struck else rank) in words(page)
            self._shared_text(game if viewer is game.owner else None, page)
        super().result_shown(viewer, game, page)

    def _shared_text(self, game, page):
        text = words(part(page, 'id="result-text"', "</p>"))
        if game and game.over and not game.struck:
            share, moves, taken = game.result.cells
            assert f" {share} · {moves} move{'s' * (moves != '1')} · {taken} " in text
        else:
            assert not text, f"{game} has no result to share"

    @after_each_step
    def a_leaderboard_equals_a_recount(self):
        day, viewer = self.topical_day(), self.pick(self.people)
        scope, games = self.pick(["world", "friends"]), self.field(day)
        size = f"Across the world: {len(games)} player" if games else ""
        if scope == "friends":
            games = [g for g in games if g.owner is viewer or self.are_close(viewer, g.owner)]
        page, *frames = self.look_live(viewer, f"/daily/yukon/{day}?board={scope}")
        for each in (page, *(frame for frame in frames if 'id="leaderboard"' in frame)):
            board = part(each, 'id="leaderboard"', "</section>")
            assert sorted(rows(board)) == self.board(viewer, games)
            assert size in board
        self._shared_text(self.attempts[day].get(viewer), page)
        yesterday = self.board(viewer, self.field(day - timedelta(days=1)))
        assert set(rows(part(page, ">Yesterday<", "</table>"))) <= set(yesterday)

    @after_each_step
    def tallies_equal_a_recount(self):
        stored = Tally.objects.exclude(count=0).values_list(
            "daily__day", "reached", "moves", "count"
        )
        assert {tuple(key): count for *key, count in stored} == Counter(
            (day, game.result.progress, moves)
            for day in self.attempts
            for game in self.field(day)
            for moves in (game.result.moves, Tally.ANY_MOVES)
        )
