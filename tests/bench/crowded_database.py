"""Fills a server's database with so many players, each with a game on today's daily."""

import random
from collections import Counter
from itertools import permutations

from django.db import connection, transaction
from django.utils.timezone import localdate

from games.daily.days import todays_daily
from games.daily.models import Attempt, Tally
from games.play import ids
from games.play.models import Game
from games.players.circles import Circle
from games.players.models import Device, Player, Relation
from games.players.visitors import token_hash
from tests.supply import overfill_supply, supply_golden_deal

MOVES_A_GAME = 10


def fill(count):
    overfill_supply()
    _fill(count, furthest=73)


def fill_viewers(count):
    """On the golden deal, with results that are soon passed. The nth has n as their cookie."""
    supply_golden_deal()
    _fill(count, furthest=11)


def befriend():
    """Five viewers in every twenty befriend each other, and the next player to come."""
    viewers = list(_viewers())
    leader = Player.objects.filter(pk__gt=viewers[-1].pk).order_by("pk").first()
    Relation.objects.bulk_create(
        Relation(player=player, other=friend, kind=Relation.Kind.FRIEND)
        for n in range(0, len(viewers), 20)
        for player, friend in permutations([*viewers[n : n + 5], leader], 2)
    )


def counted_ranks():
    """The rank that each viewer's board should show, by plain counting."""
    orders = {each.player_id: each.order for each in Attempt.objects.all()}
    for viewer in _viewers():
        rivals = Circle.of(viewer).friends or orders
        yield 1 + sum(orders[rival] < orders[viewer.pk] for rival in rivals)


def _viewers():
    return Player.objects.filter(name__startswith="Player ").order_by("pk")


def _fill(count, furthest):
    daily, chance = todays_daily("yukon", localdate()), random.Random(count)
    cards = daily.deal.cards
    with transaction.atomic():
        players = Player.objects.bulk_create(Player(name=f"Player {n}") for n in range(count))
        Device.objects.bulk_create(
            Device(token_hash=token_hash(f"{n:043}"), player=p) for n, p in enumerate(players)
        )
        games = Game.objects.bulk_create(
            Game(public_id=ids.random_id(), player=p, deal=daily.deal, start=cards, position=cards)
            for p in players
        )
        attempts = Attempt.objects.bulk_create(
            _attempt(daily, game, chance, furthest) for game in games
        )
        tallies = Counter(
            (a.reached, moves) for a in attempts for moves in (a.moves, Tally.ANY_MOVES)
        )
        Tally.objects.bulk_create(
            Tally(daily=daily, reached=reached, moves=moves, count=n)
            for (reached, moves), n in tallies.items()
        )
        with connection.cursor() as cursor:
            for number in range(1, MOVES_A_GAME + 1):
                cursor.execute(
                    "INSERT INTO play_move (game_id, number, command_id, entry, position, "
                    "move_count, played_ms, created_at) "
                    "SELECT id, %s, %s, 'undo', position, 0, 0, created_at FROM play_game",
                    [number, str(number)],
                )


def _attempt(daily, game, chance, furthest):
    """A quarter win; most of the rest stop early."""
    reached = 73 if chance.random() < 0.25 else int(71 * chance.betavariate(1.3, 4))
    reached = reached * furthest // 73
    moves = 2 * reached + int(chance.expovariate(1 / 30))
    ms = moves * chance.randint(1500, 9000)
    return Attempt(
        daily=daily, player=game.player, game=game, reached=reached, moves=moves, ms=ms, over=True
    )
