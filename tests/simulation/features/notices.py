"""Notices say only what is true."""

from games.daily.models import Attempt
from games.notices.showing import waiting
from games.races.models import Race
from tests.simulation.features.friends import Friends
from tests.simulation.town import after_each_step


class Notices(Friends):
    def _waiting(self):
        return [(each, fold) for each in self.people for fold in waiting(each.browser.visitor)]

    @after_each_step
    def every_notice_that_waits_is_true(self):
        for reader, fold in self._waiting():
            for notice in fold.notices:
                sender, last = self.by_key(notice.sender_id), notice.about.split("/")[-1]
                assert sender in self.unbanned
                assert not self.shuns(reader, sender)
                if notice.kind == "races/invitation":
                    race = Race.objects.get(public_id=last)
                    assert race.state == "gathering"
                    assert race.racers.filter(player=sender.pk).exists()
                elif notice.kind == "races/soon":
                    race = Race.objects.get(public_id=last)
                    assert (race.begun, race.hour) == (0, notice.expires_at)
                    assert not race.bars.filter(player=reader.pk).exists()
                elif notice.kind == "races/summons":
                    race = Race.objects.get(public_id=notice.about.split("/")[-2])
                    run = race.round.runs.get(racer__player=reader.pk)
                    assert (race.in_a_round, run.played, run.racer.gone) == (True, False, "")
                elif notice.kind == "daily/passed":
                    day = {"daily__variant": notice.about.split("/")[-2], "daily__day": last}
                    ranked = Attempt.objects.filter(listed=True, **day)
                    assert ranked.get(player=sender.pk).order < ranked.get(player=reader.pk).order
                elif notice.kind == "clubs/winner":
                    won = {"week__monday": last.split("=")[-1], "points": notice.details["points"]}
                    wins = sender.player.club_wins.filter(**won)
                    assert wins.filter(week__club__members__player=reader.pk).exists()
