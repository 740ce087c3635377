"""Races. Who has a seat is read from the database; results, places and records are recounted."""

import re
from itertools import combinations, permutations

from django.utils import timezone

from games.races.models import Race, Racer
from tests.simulation.features.clubs import Clubs
from tests.simulation.features.games import rank_among
from tests.simulation.pages import clock, part, percent, words
from tests.simulation.town import action, after_each_step

_COUNTDOWN = 5


def _races(*states):
    return [race for race in Race.objects.order_by("pk") if race.state in states]


class Races(Clubs):
    def __init__(self, clock):
        self.seats = {}
        """By a seat's key: the game that was played in it."""
        self._started = set()
        super().__init__(clock)

    def _seated(self, race):
        return list(filter(None, (self.by_key(seat.player_id) for seat in race.racers.all())))

    def _at(self, address):
        return Race.objects.get(public_id=address.split("/")[-1])

    def _take_a_seat(self, race):
        seated = self._seated(race)
        others = [each for each in self.people if each not in seated]
        for someone in self.dice.sample(others, len(others)):
            barred = someone.banned or race.bars.filter(player=someone.pk).exists()
            kept_out = barred or any(self.shuns(someone, each) for each in seated)
            self.tell(f"{someone} {'is kept out of' if kept_out else 'joins'} race {race.pk}", race)
            someone.submit(f"{race.get_absolute_url()}/join", 403 if kept_out else 200)
            if not kept_out:
                break

    def _start(self, race):
        self.tell(f"race {race.pk}: all are ready", race)
        for someone in self._seated(race):
            if someone in self._seated(race):
                someone.submit(f"{race.get_absolute_url()}/join", ready="1")
        self._run(race)

    def _run(self, race):
        self.a_race_starts_with_no_block_or_ban_in_it()
        self.wait(_COUNTDOWN)
        race = Race.objects.get(pk=race.pk)
        for seat in race.racers.filter(game=None) if race.state == "running" else ():
            # Now and then someone does not come.
            if (someone := self.by_key(seat.player_id)) and self.pick(range(8)):
                someone.submit(f"{race.get_absolute_url()}/cards")
                self.seats[seat.pk] = self.begin(someone, race.starts_at)
                self.peek(self.seats[seat.pk])
                self.play(self.seats[seat.pk])

    def _gather(self):
        host = self.pick(self.unbanned)
        options = self.pick([{}, {"open_boards": "on"}])
        race = self._at(host.submit("/race", minutes="5", **options))
        self.tell(f"{host} opens race {race.pk} {options}", race)
        self._take_a_seat(race)
        return race

    @action
    def open_a_race(self):
        self._take_a_seat(self._gather())

    @action
    def race_at_once(self):
        self._start(self._gather())

    @action
    def block_a_rival_before_the_start(self):
        race = self._gather()
        self.shut_out(*self.pick(permutations(self._seated(race), 2)))
        self._start(race)

    @action
    def ask_a_friend_to_race(self):
        one = self.pick(self.unbanned)
        other = self.pick(each for each in self.people if self.are_close(one, each))
        race = self._at(one.submit("/race/invite", player=other.player.public_id))
        self.tell(f"{one} asks {other} to race {race.pk}", race, other)

    @action
    def race_the_club(self):
        club = self.pick(self.clubs)
        someone = self.pick(club.members)
        race = self._at(someone.submit(f"{club.address}/race"))
        self.tell(f"{someone} asks {club} to race {race.pk}", race, club)

    @action
    def join_a_race(self):
        self._take_a_seat(self.pick(_races("gathering")))

    @action
    def leave_a_race(self):
        race = self.pick(_races("gathering"))
        someone = self.pick(self._seated(race))
        self.tell(f"{someone} leaves race {race.pk}", race)
        someone.submit(f"{race.get_absolute_url()}/leave", player=someone.player.public_id)

    @action
    def start_a_race(self):
        gathered = [race for race in _races("gathering") if race.racers.count() > 1]
        self._start(self.pick(gathered) if gathered else self._gather())

    @action
    def race_the_computer(self):
        someone = self.pick(self.unbanned)
        race = self._at(someone.submit("/race/computer", level=self.pick([1, 5]), minutes="5"))
        self.tell(f"{someone} races the computer in race {race.pk}", race)
        self._run(race)

    @action
    def ask_for_a_rematch(self):
        earlier = self.pick(race for race in _races("over") if not race.rematch_id)
        someone = self.pick(each for each in self._seated(earlier) if not each.banned)
        race = self._at(someone.submit(f"{earlier.get_absolute_url()}/rematch"))
        self.tell(f"{someone} asks for race {race.pk}, a rematch of {earlier.pk}", race)
        self._run(race)

    def time_passed(self):
        self.a_race_starts_with_no_block_or_ban_in_it()
        super().time_passed()

    def a_race_starts_with_no_block_or_ban_in_it(self):
        for race in Race.objects.exclude(deal=None).exclude(pk__in=self._started):
            self._started.add(race.pk)
            seated = self._seated(race)
            assert not any(each.banned for each in seated), f"race {race.pk}"
            assert not any(self.shuns(*pair) for pair in combinations(seated, 2)), f"race {race.pk}"

    def has_earned(self, viewer, game):
        if race := getattr(game.deal, "race", None):
            seat = race.racers.filter(player=viewer.pk).first()
            done = seat.pk in self.seats and self.seats[seat.pk].over if seat else race.open_boards
            return done and race.state != "countdown"
        return super().has_earned(viewer, game)

    def _order(self, seat):
        """The most progress, and then the second at which it was first reached."""
        if game := self.seats.get(seat.pk):
            return -game.result.progress, game.result.seconds
        ms_run = 1000 * (timezone.now() - seat.race.starts_at).total_seconds()
        due = [beat for beat in seat.script if beat[0] <= ms_run or seat.race.state == "over"]
        return min([(0, 0), *((-reached, ms // 1000) for ms, _, reached in due)])

    def records(self, one, other):
        races = (race.racers.filter(player__in=[one.pk, other.pk]) for race in _races("over"))
        orders = [{seat.player_id: self._order(seat) for seat in seats} for seats in races]
        pairs = [(each[one.pk], each[other.pk]) for each in orders if len(each) == 2]
        return super().records(one, other) | {"Races": pairs}

    def _name(self, viewer, seat):
        computer = seat.player and seat.player.computer_level
        return seat.player.name if computer else self.name_for(viewer, self.by_key(seat.player_id))

    @after_each_step
    def a_races_standings_equal_a_recount(self):
        # A merge leaves one of two seats with no player, and its result as it was.
        for seat in Racer.objects.filter(player=None, pk__in=self.seats):
            self.seats[seat.pk].abandoned = True
        races = list(Race.objects.order_by("pk"))
        self.touched += [
            r for r in races for s in r.racers.all() if self.seats.get(s.pk) in self.touched
        ]
        race, viewer = self.topical(races), self.pick(self.people)
        views = self.look_live(viewer, race.get_absolute_url())
        if race.state not in ("running", "over"):
            return
        seats = list(race.racers.all())
        orders = [self._order(seat) for seat in seats]
        for markup in (each for each in views if 'id="race"' in each):
            for seat, (less, seconds) in zip(seats, orders, strict=True):
                said = words(
                    part(markup, f'<li id="standing-{seat.pk}"', "</li>").partition(">")[2]
                )
                rank = rank_among((less, seconds), orders)
                assert said.startswith(f"{rank} {self._name(viewer, seat)} ")
                assert not less or f" {percent(-less)} in {clock(seconds)}" in said
            assert len(re.findall('<li id="standing-', markup)) == len(seats)
        for seat in seats:
            if seat.script:
                self._watch_the_computer(viewer, seat)

    def _watch_the_computer(self, viewer, seat):
        page = self.look(viewer, seat.game.get_absolute_url())
        shown = re.search(r'(?:class="reached">|Progress</dt><dd>)(\d+%)', page)
        assert shown[1] == percent(-self._order(seat)[0])

    def result_shown(self, viewer, game, page):
        seat = Racer.objects.filter(game=game.stored).first()
        if seat and seat.race.state == "over":
            mine, orders = self._order(seat), [self._order(s) for s in seat.race.racers.all()]
            rank, tied = rank_among(mine, orders), orders.count(mine) > 1
            verdict = words(part(page, 'id="result-title"', "next-steps"))
            if rank == 1 and mine[0] and not tied:
                assert "won!" in verdict
            else:
                assert re.search(rf"{'Joint ' * tied}{rank}\w\w of {len(orders)}", verdict)
        super().result_shown(viewer, game, page)
