"""Fills a server's database with a club whose every member has played every day, and is online."""

import random
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from games.clubs.history import store
from games.clubs.models import Club, Member
from games.clubs.weeks import monday_of
from games.daily.dates import unsealed_at
from games.daily.models import Attempt, Daily
from games.play import ids
from games.play.finding import numbered_deal
from games.play.models import Game
from games.players.models import Player, Presence

CODE = "c" * 20


@transaction.atomic
def fill(members, days):
    """One seat is left for the benchmark's viewer."""
    chance = random.Random(members)
    players = Player.objects.bulk_create(Player(name=f"Player {n}") for n in range(members - 1))
    club = Club.objects.create(name="Club", founder=players[0], public_id=CODE, invite_code=CODE)
    Member.objects.bulk_create(Member(club=club, player=player) for player in players)
    until = timezone.now() + timedelta(hours=1)
    Presence.objects.bulk_create(Presence(player=player, until=until) for player in players)
    today = timezone.localdate()
    for day in (today - timedelta(days=n) for n in reversed(range(days))):
        deal = numbered_deal("yukon", day.toordinal())
        deal.sealed_until = unsealed_at(day)
        deal.save()
        daily = Daily.objects.create(day=day, variant="yukon", deal=deal)
        # Only today's are being played now.
        blank = {"start": "", "position": "", "touched_at": timezone.now() - (today - day)}
        games = Game.objects.bulk_create(
            Game(public_id=ids.random_id(), player=p, deal=deal, **blank) for p in players
        )
        Attempt.objects.bulk_create(
            Attempt(daily=daily, player=g.player, game=g, over=True, **_result(chance))
            for g in games
        )
        if day.weekday() == 6 and day < today:
            store(club.weeks.create(monday=monday_of(day), variant="yukon"))


def _result(chance):
    reached = chance.choice([73, chance.randint(1, 40)])
    return {"reached": reached, "moves": 2 * reached + chance.randint(0, 60), "ms": 9000 * reached}
