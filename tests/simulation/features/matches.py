"""Matches: latecomers, what a host does, and a table that is recounted."""

from collections import Counter
from datetime import timedelta

from django.utils import timezone

from games.clubs.models import Club
from games.races.models import Race
from tests.simulation.features.races import Races, races_in
from tests.simulation.pages import part, words
from tests.simulation.town import action, after_each_step


class Matches(Races):
    def _match_under_way(self):
        if not (found := [race for race in races_in("running") if race.length > 1]):
            self.hold_a_match()
        return self.pick(found or (race for race in races_in("running") if race.length > 1))

    @action
    def hold_a_match(self):
        self._start(self._gather(rounds=2))

    @action
    def hold_a_clubs_night(self):
        club = self.pick(self.clubs)
        founder = self.by_key(Club.objects.get(public_id=club.address.split("/")[-1]).founder_id)
        hour = (timezone.now() + timedelta(minutes=5)).astimezone(founder.zone)
        self.tell(f"{founder} plans a game night of {club} for {hour:%H:%M}", club)
        plan = {"weekday": hour.weekday(), "time": f"{hour:%H:%M}", "rounds": 2, "minutes": 5}
        founder.submit(f"{club.address}/night", **plan)
        race = Race.objects.filter(club_night__club__founder=founder.pk).latest("host_since", "pk")
        self.wait(1)
        for _ in range(2):
            self._take_a_seat(race)

    @action
    def come_late_to_a_match(self):
        race = self._match_under_way()
        self._take_a_seat(race)
        self._come_to_the_table(race)

    @action
    def end_a_round_and_start_the_next(self):
        race = self._match_under_way()
        self.tell(f"{(host := self._host(race))} ends round {race.begun} of race {race.pk}", race)
        host.submit(f"{race.get_absolute_url()}/end")
        self._start(race)

    @action
    def remove_someone_from_a_match(self):
        race = self._match_under_way()
        host = self._host(race)
        other = self.pick(each for each in self._seated(race) if each is not host)
        self.tell(f"{host} removes {other} from race {race.pk}", race, other)
        host.submit(f"{race.get_absolute_url()}/remove", player=other.player.public_id)

    @after_each_step
    def a_race_that_is_not_over_has_a_host(self):
        for race in races_in("gathering", "countdown", "running", "pause"):
            seated = self._seated(race)
            hosts = self.unbanned if hasattr(race, "club_night") else seated
            assert not seated or self.by_key(race.host_id) in hosts, f"race {race.pk}"

    @after_each_step
    def a_matchs_table_equals_a_recount(self):
        race = self.topical(each for each in races_in("pause", "over") if each.length > 1)
        totals = Counter()
        for each in race.rounds.all():
            runs = [run for run in each.runs.all() if run.pk in self.runs]
            for run in runs:
                totals[run.racer] += 1 + sum(self._order(run) < self._order(it) for it in runs)
        page = self.look(self.pick(self.people), race.get_absolute_url())
        for seat, total in totals.items():
            said = words(part(page, f'<li id="total-{seat.pk}"', "</li>"))
            assert not said if seat.gone == "removed" else f" {total} point" in said
