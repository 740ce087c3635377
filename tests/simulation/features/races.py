"""Races. Who has a seat is read from the database; results, places and records are recounted."""

import re
from itertools import permutations, product

from django.utils import timezone

from games.races.models import Race, Round, Run
from tests.simulation.features.clubs import Clubs
from tests.simulation.features.games import rank_among
from tests.simulation.pages import clock, part, percent, words
from tests.simulation.town import action, after_each_step

_COUNTDOWN = 5


def races_in(*states):
    return [race for race in Race.objects.order_by("pk") if race.state in states]


class Races(Clubs):
    def __init__(self, clock):
        self.runs = {}
        """By a run's key: the game that was played in it."""
        self._started = set()
        super().__init__(clock)

    def _seated(self, race):
        return list(filter(None, (self.by_key(seat.player_id) for seat in race.seated)))

    def _host(self, race):
        return self.pick(filter(None, [self.by_key(Race.objects.get(pk=race.pk).host_id)]))

    def _keepers(self, race):
        """Those whose blocks keep someone out."""
        race = Race.objects.get(pk=race.pk)
        night = race.length > 1 or race.hour
        return list(filter(None, [self.by_key(race.host_id)])) if night else self._seated(race)

    def _at(self, address):
        return Race.objects.get(public_id=address.split("/")[-1])

    def _take_a_seat(self, race):
        seated = self._seated(race)
        others = [each for each in self.people if each not in seated]
        for someone in self.dice.sample(others, len(others)):
            barred = someone.banned or race.bars.filter(player=someone.pk).exists()
            kept_out = barred or any(self.shuns(someone, each) for each in self._keepers(race))
            self.tell(f"{someone} {'is kept out of' if kept_out else 'joins'} race {race.pk}", race)
            someone.submit(f"{race.get_absolute_url()}/join", 403 if kept_out else 200)
            if not kept_out:
                break

    def _start(self, race):
        self.tell(f"{(host := self._host(race))} starts race {race.pk}", race)
        host.submit(f"{race.get_absolute_url()}/start")
        self._run(race)

    def _run(self, race):
        self.a_race_starts_with_no_block_or_ban_in_it()
        self.wait(_COUNTDOWN)
        self._come_to_the_table(race)

    def _come_to_the_table(self, race):
        race = Race.objects.get(pk=race.pk)
        due = race.round.runs.filter(played=False, racer__gone="") if race.in_a_round else ()
        for run in due if race.state == "running" else ():
            # Now and then someone does not come.
            someone = self.by_key(run.racer.player_id) if self.pick(range(8)) else None
            if someone and Race.objects.get(pk=race.pk).round.state == "running":
                someone.submit(f"{race.get_absolute_url()}/cards")
                self.runs[run.pk] = self.begin(someone, race.round.starts_at)
                self.peek(self.runs[run.pk])
                self.play(self.runs[run.pk])

    def _gather(self, rounds=1):
        host = self.pick(self.unbanned)
        options = self.pick([{}, {"open_boards": "on"}])
        race = self._at(host.submit("/race", minutes="5", rounds=rounds, **options))
        self.tell(f"{host} opens race {race.pk} of {rounds} {options}", race)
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
        self._take_a_seat(self.pick(races_in("gathering")))

    @action
    def leave_a_race(self):
        race = self.pick(races_in("gathering"))
        someone = self.pick(self._seated(race))
        self.tell(f"{someone} leaves race {race.pk}", race)
        someone.submit(f"{race.get_absolute_url()}/leave")

    @action
    def start_a_race(self):
        gathered = [race for race in races_in("gathering") if race.racers.count() > 1]
        self._start(self.pick(gathered) if gathered else self._gather())

    @action
    def race_the_computer(self):
        someone = self.pick(self.unbanned)
        race = self._at(someone.submit("/race/computer", level=self.pick([1, 5]), minutes="5"))
        self.tell(f"{someone} races the computer in race {race.pk}", race)
        self._run(race)

    @action
    def ask_for_a_rematch(self):
        earlier = self.pick(it for it in races_in("over") if it.length == 1 and not it.rematch_id)
        someone = self.pick(each for each in self._seated(earlier) if not each.banned)
        race = self._at(someone.submit(f"{earlier.get_absolute_url()}/rematch"))
        self.tell(f"{someone} asks for race {race.pk}, a rematch of {earlier.pk}", race)
        self._run(race)

    def time_passed(self):
        self.a_race_starts_with_no_block_or_ban_in_it()
        super().time_passed()

    def a_race_starts_with_no_block_or_ban_in_it(self):
        for race in Race.objects.exclude(begun=0).exclude(pk__in=self._started):
            self._started.add(race.pk)
            seated = self._seated(race)
            assert not any(each.banned for each in seated), f"race {race.pk}"
            pairs = product(self._keepers(race), seated)
            assert not any(self.shuns(*pair) for pair in pairs), f"race {race.pk}"

    def has_earned(self, viewer, game):
        if its := getattr(game.deal, "round", None):
            run = its.runs.filter(racer__player=viewer.pk).first()
            done = run.pk in self.runs and self.runs[run.pk].over if run else its.race.open_boards
            barred = its.race.bars.filter(player=viewer.pk).exists()
            return done and not barred and its.state != "countdown"
        return super().has_earned(viewer, game)

    def _order(self, run):
        """The most progress, and then the second at which it was first reached."""
        if game := self.runs.get(run.pk):
            return -game.result.progress, game.result.seconds
        ms_run = 1000 * (timezone.now() - run.round.starts_at).total_seconds()
        due = [beat for beat in run.script if beat[0] <= ms_run or run.round.state == "over"]
        return min([(0, 0), *((-reached, ms // 1000) for ms, _, reached in due)])

    def records(self, one, other):
        over = (each for each in Round.objects.all() if each.state == "over")
        rounds = (each.runs.filter(racer__player__in=[one.pk, other.pk]) for each in over)
        orders = [{run.racer.player_id: self._order(run) for run in runs} for runs in rounds]
        pairs = [(each[one.pk], each[other.pk]) for each in orders if len(each) == 2]
        return super().records(one, other) | {"Races": pairs}

    def _name(self, viewer, seat):
        if seat.gone == "removed" or (seat.player and seat.player.banned):
            return "A player who has left"
        return (
            seat.player.name if seat.level else self.name_for(viewer, self.by_key(seat.player_id))
        )

    @after_each_step
    def a_races_standings_equal_a_recount(self):
        # A merge leaves one of two runs with no player, and its result as it was.
        for run in Run.objects.filter(racer__player=None, pk__in=self.runs):
            self.runs[run.pk].abandoned = True
        runs = Run.objects.select_related("round__race")
        self.touched += [run.round.race for run in runs if self.runs.get(run.pk) in self.touched]
        race, viewer = self.topical(Race.objects.order_by("pk")), self.pick(self.people)
        views = self.look_live(viewer, race.get_absolute_url())
        if race.state in ("gathering", "countdown"):
            return
        runs = list(race.round.runs.all())
        orders = [self._order(run) for run in runs]
        for markup in (each for each in views if 'id="race"' in each):
            for run, (less, seconds) in zip(runs, orders, strict=True):
                row = part(markup, f'<li id="standing-{run.racer_id}"', "</li>")
                said, rank = words(row.partition(">")[2]), rank_among((less, seconds), orders)
                assert said.startswith(f"{rank} {self._name(viewer, run.racer)} ")
                assert not less or f" {percent(-less)} in {clock(seconds)}" in said
            assert len(re.findall('<li id="standing-', markup)) == len(runs)
        for run in runs:
            if run.script:
                self._watch_the_computer(viewer, run)

    @after_each_step
    def a_screen_has_no_card_and_its_bars_equal_a_recount(self):
        race, viewer = self.topical(Race.objects.order_by("pk")), self.pick(self.people)
        views = self.look_live(viewer, f"{race.get_absolute_url()}/screen")
        assert not any("data-card" in each for each in views)
        if not race.round or not race.in_a_round:
            return
        self.look(viewer, f"{race.get_absolute_url()}/screen/replay", 404)
        runs = list(race.round.runs.filter(played=True)) if race.state == "running" else []
        orders = [self._order(run) for run in runs]
        for markup in views:
            assert markup.count('<li id="leader-') == len(runs)
            for run, order in zip(runs, orders, strict=True):
                row = part(markup, f'<li id="leader-{run.racer_id}"', "</li>")
                rank = f"{rank_among(order, orders)} " if order[0] else ""
                assert words(row.partition(">")[2]).startswith(rank + self._name(viewer, run.racer))

    def _watch_the_computer(self, viewer, run):
        page = self.look(viewer, run.game.get_absolute_url())
        shown = re.search(r'(?:class="reached">|Progress</dt><dd>)(\d+%)', page)
        assert shown[1] == percent(-self._order(run)[0])

    def result_shown(self, viewer, game, page):
        run = Run.objects.filter(game=game.stored).first()
        if run and run.round.state == "over":
            mine, orders = self._order(run), [self._order(each) for each in run.round.runs.all()]
            rank, tied = rank_among(mine, orders), orders.count(mine) > 1
            verdict = words(part(page, 'id="result-title"', "next-steps"))
            if rank == 1 and mine[0] and not tied:
                assert "won!" in verdict
            else:
                assert re.search(rf"{'Joint ' * tied}{rank}\w\w of {len(orders)}", verdict)
        super().result_shown(viewer, game, page)
