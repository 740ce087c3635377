"""Fills a server's database with so many players, each with a game on today's daily."""

import random
from collections import Counter

from django.db import connection, transaction

from games.daily.days import todays_daily
from games.daily.models import Attempt, Tally
from games.play import ids
from games.play.models import Game
from games.players.models import Device, Player, new_code
from tests.supply import overfill_supply

MOVES_A_GAME = 10


def fill(count):
    overfill_supply()
    daily, chance = todays_daily("yukon"), random.Random(count)
    cards = daily.deal.cards
    with transaction.atomic():
        players = Player.objects.bulk_create(Player(name=f"Player {n}") for n in range(count))
        Device.objects.bulk_create(Device(token_hash=new_code(), player=p) for p in players)
        games = Game.objects.bulk_create(
            Game(public_id=ids.random_id(), player=p, deal=daily.deal, start=cards, position=cards)
            for p in players
        )
        attempts = Attempt.objects.bulk_create(_attempt(daily, game, chance) for game in games)
        tallies = Counter((a.home, moves) for a in attempts for moves in (a.moves, Tally.ANY_MOVES))
        Tally.objects.bulk_create(
            Tally(daily=daily, home=home, moves=moves, count=n)
            for (home, moves), n in tallies.items()
        )
        with connection.cursor() as cursor:
            for number in range(1, MOVES_A_GAME + 1):
                cursor.execute(
                    "INSERT INTO play_move (game_id, number, command_id, entry, position, "
                    "move_count, played_ms, created_at) "
                    "SELECT id, %s, %s, 'undo', position, 0, 0, created_at FROM play_game",
                    [number, str(number)],
                )


def _attempt(daily, game, chance):
    """A quarter win; most of the rest stop early."""
    home = 52 if chance.random() < 0.25 else int(50 * chance.betavariate(1.3, 4))
    moves = 2 * home + int(chance.expovariate(1 / 30))
    ms = moves * chance.randint(1500, 9000)
    return Attempt(
        daily=daily, player=game.player, game=game, home=home, moves=moves, ms=ms, over=True
    )
