"""Starting a rated game, on a plain shuffle that nobody else gets."""

from datetime import timedelta

from django.utils import timezone

from games.play.finding import numbered_deal
from games.play.models import Game
from games.play.starting import start_game
from games.players.friends import require_good_standing
from games.players.models import Player
from games.players.visitors import Visitor
from games.rated.models import RATED, VARIANT, RatedGame, Rating
from games.rules.deals import secret_number
from games.transactions import writing

LIFETIME = timedelta(days=7)
"""Counted from the start, so that a bad game can be neither left nor dragged out for ever."""


def under_way(player: Player | None) -> Game | None:
    latest = RatedGame.objects.filter(rating__player=player.pk if player else 0).order_by("-pk")
    rated = latest.select_related("game__deal").first()
    return rated.game if rated and not rated.game.over else None


def start_or_resume(*, visitor: Visitor) -> Game:
    with writing():
        player = visitor.become_player()
        require_good_standing(player)
        if game := under_way(player):
            return game
        deal = numbered_deal(VARIANT, secret_number())
        deal.sealed_until = timezone.now() + LIFETIME
        deal.save()
        game = start_game(visitor=visitor, deal=deal, mode=RATED, ends_by=deal.sealed_until)
        rating, _ = Rating.objects.get_or_create(player=player)
        RatedGame.objects.create(game=game, rating=rating)
    return game
