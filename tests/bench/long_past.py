"""Fills a server's database with a player of many games, whose 100 friends played each daily.

They all came to a game night of seven rounds every week, too.
"""

import json
import random
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from games.daily.dates import unsealed_at
from games.daily.models import RANKED, Attempt, Daily
from games.play import ids
from games.play.finding import numbered_deal
from games.play.models import Deal, Game
from games.players.friends import FRIEND
from games.players.models import Player, Relation
from games.players.visitors import Visitor
from games.races.models import LENGTHS, RACE, Race, Racer, Round, Run
from games.rules.position import WHOLE_WAY

FRIENDS = 100


@transaction.atomic
def fill(games, days):
    """Prints how to reach the player, and one friend. Two games in five are won."""
    chance, own, friend = random.Random(games), Visitor({}), Visitor({})
    me, friends = own.become_player(), [friend.become_player()]
    friends += Player.objects.bulk_create(Player(name=f"Player {n}") for n in range(1, FRIENDS))
    Relation.objects.bulk_create(
        Relation(player=one, other=other, kind=FRIEND)
        for each in friends
        for one, other in ((me, each), (each, me))
    )
    deals = Deal.objects.bulk_create(numbered_deal("yukon", n + 1) for n in range(games))
    ago = [timedelta(days=days * n / games + 0.01) for n in range(games - days)]
    casual = zip(deals[days:], ago, strict=True)
    Game.objects.bulk_create([_game(me, deal, age, chance) for deal, age in casual][::-1])
    for age, deal in reversed(list(enumerate(deals[:days], 1))):
        day = timezone.localdate() - timedelta(age)
        deal.sealed_until = unsealed_at(day)
        deal.save()
        daily = Daily.objects.create(day=day, variant="yukon", deal=deal)
        played = Game.objects.bulk_create(
            _game(player, deal, timedelta(age), chance, mode_key=RANKED)
            for player in (me, *friends)
        )
        Attempt.objects.bulk_create(_attempt(daily, game) for game in played)
    for week in range(days // 7, 0, -1):
        _night(week, [me, *friends[:-1]], chance)
    print(json.dumps({"own": own.token, "friend": friend.token, "profile": me.get_absolute_url()}))


def _night(week, players, chance):
    """Only the first player's games are kept."""
    age = timedelta(weeks=week - 1, hours=2)
    then, length = timezone.now() - age, max(LENGTHS)
    race = Race.objects.create(variant="yukon", minutes=5, length=length, begun=length)
    racers = Racer.objects.bulk_create(Racer(race=race, player=each) for each in players)
    for number in LENGTHS:
        deal = numbered_deal("yukon", 10**6 + 10 * week + number)
        deal.sealed_until = then
        deal.save()
        played = Round.objects.create(race=race, number=number, deal=deal, starts_at=then)
        runs = [Run(round=played, racer=each, played=True) for each in racers]
        for run in runs:
            run.reached, run.ms = chance.randint(1, WHOLE_WAY), chance.randrange(300_000)
        (runs[0].game,) = Game.objects.bulk_create(
            [_game(players[0], deal, age, chance, mode_key=RACE)]
        )
        Run.objects.bulk_create(runs)


def _game(player, deal, age, chance, **fields):
    won, moves, at = chance.random() < 0.4, chance.randint(60, 160), timezone.now() - age
    return Game(
        public_id=ids.random_id(),
        player=player,
        deal=deal,
        start=deal.cards,
        position=deal.cards,
        version=moves,
        move_count=moves,
        played_ms=3000 * moves,
        status=Game.Status.WON if won else Game.Status.RESIGNED,
        score=52 * won,
        progress=WHOLE_WAY if won else chance.randint(1, 40),
        created_at=at,
        touched_at=at,
        **fields,
    )


def _attempt(daily, game):
    result = {"reached": game.progress, "moves": game.move_count, "ms": game.played_ms}
    times = {"created_at": game.touched_at, "changed_at": game.touched_at}
    return Attempt(daily=daily, player=game.player, game=game, over=True, **result, **times)
