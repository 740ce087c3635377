"""Fills a server's database with players who have played as much as anyone is likely to."""

import json
from datetime import timedelta

from django.conf import settings
from django.db import connection, transaction
from django.utils.timezone import localdate

from games.accounts.credentials import register
from games.daily.models import RANKED, Attempt, Daily
from games.daily.tallies import count_all
from games.play import ids
from games.play.commands import submit
from games.play.finding import numbered_deal
from games.play.models import CASUAL, Deal, Game
from games.play.starting import start_game
from games.players.visitors import Visitor
from games.rules.variants import VARIANTS
from tests.releases.make import NAME, PASSWORD
from tests.supply import overfill_supply

GAMES, MOVES_A_GAME = 10_000, 30
DAYS = 365


def fill():
    """A guest and an account, who both played every daily for a year. Prints how to reach them."""
    overfill_supply()
    guest, member = Visitor({}), Visitor({})
    with transaction.atomic():
        register(visitor=member, name=NAME, password=PASSWORD, email="")
        deals = [
            numbered_deal(key, n) for n in range(2, GAMES // len(VARIANTS) + 2) for key in VARIANTS
        ]
        dailies = Daily.objects.bulk_create(
            Daily(
                day=localdate() - timedelta(2 + n // len(VARIANTS)), variant=deal.variant, deal=deal
            )
            for n, deal in enumerate(Deal.objects.bulk_create(deals)[: DAYS * len(VARIANTS)])
        )
        for visitor in (guest, member):
            _play(visitor.become_player(), deals, dailies)
        with connection.cursor() as cursor:
            for number in range(1, MOVES_A_GAME + 1):
                cursor.execute(
                    "INSERT INTO play_move (game_id, number, command_id, entry, position, "
                    "move_count, played_ms, created_at) "
                    "SELECT id, %s, %s, '5C-7', position, 0, 0, created_at FROM play_game",
                    [number, str(number)],
                )
        longest = _longest_game(guest)
    print(json.dumps({"guest": guest.token, "member": member.player.pk, "longest": longest}))


def _play(player, deals, dailies):
    games = Game.objects.bulk_create(
        Game(
            public_id=ids.random_id(),
            player=player,
            deal=deal,
            mode_key=RANKED if n < len(dailies) else CASUAL,
            start=deal.cards,
            position=deal.cards,
            version=MOVES_A_GAME,
            move_count=MOVES_A_GAME,
            status=Game.Status.RESIGNED,
        )
        for n, deal in enumerate(deals)
    )
    attempts = Attempt.objects.bulk_create(
        Attempt(daily=daily, player=player, game=game, over=True)
        for daily, game in zip(dailies, games, strict=False)
    )
    count_all([(each.daily_id, each.reached, each.moves) for each in attempts], 1)


def _longest_game(visitor):
    game = start_game(visitor=visitor, deal=numbered_deal("yukon", 1))
    for n, text in enumerate([*["5C-7", "undo"] * (settings.MAX_HISTORY // 2), "resign"]):
        submit(visitor=visitor, public_id=game.public_id, command_id=str(n), version=n, text=text)
    return game.get_absolute_url()
