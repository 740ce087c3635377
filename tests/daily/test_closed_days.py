"""What is remembered of closed days follows every change to them."""

from datetime import UTC, timedelta

from django.utils import timezone

from games.daily.head_to_head import daily_records
from games.daily.models import Attempt, Daily
from games.daily.streaks import streak
from games.daily.striking import set_listed
from games.play import ids
from games.play.finding import numbered_deal
from games.play.models import Game
from games.players.models import Player


def test_records_and_streaks_count_each_day_once_and_follow_a_strike(db, clock):
    def play_a_day():
        (deal := numbered_deal("yukon", Daily.objects.count() + 1)).save()
        daily = Daily.objects.create(day=timezone.now().date(), variant="yukon", deal=deal)
        for player, reached in ((me, 5), (weaker, 1), (stronger, 9)):
            game = Game.objects.create(
                public_id=ids.random_id(), player=player, deal=deal, move_count=1
            )
            daily.attempts.create(player=player, game=game, reached=reached, over=True)
        clock.shift(timedelta(days=1))

    def look():
        records = daily_records(me, [weaker.pk, stronger.pk])
        return records[weaker.pk], records[stronger.pk], streak(me, "yukon", UTC)

    me, weaker, stronger = (Player.objects.create(name=name) for name in "ABC")
    for days in range(1, 8):
        play_a_day()
        assert look() == ((days, 0), (0, days), (days, days))
    Attempt.objects.filter(pk=weaker.attempts.earliest("pk").pk).update(reached=73)
    assert look() == ((7, 0), (0, 7), (7, 7)), "a closed day is not read again"
    set_listed(stronger.attempts.filter(daily__deal__number="1"), listed=False)
    assert look() == ((7, 0), (0, 6), (7, 7))
    set_listed(me.attempts.filter(daily__deal__number="3"), listed=False)
    assert look() == ((5, 1), (0, 5), (4, 4))
    assert daily_records(me, [weaker.pk]) == {weaker.pk: (5, 1)}
