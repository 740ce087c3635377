"""Games that are stored with no moves, and what pages say of milestones."""

from datetime import timedelta

from django.utils import timezone

from games.milestones.finding import Past
from games.milestones.kinds import reached_by
from games.play.finding import numbered_deal
from games.play.ids import random_id
from games.play.models import Deal, Game
from tests.simulation.pages import part, words


def stored_win(player, number, variant="yukon", days_ago=0, **fields):
    """With one entry, which is an undo unless `entry` says otherwise."""
    cards = numbered_deal(variant, number).cards
    deal, _ = Deal.objects.get_or_create(variant=variant, number=str(number), cards=cards)
    at, entry = timezone.now() - timedelta(days=days_ago), fields.pop("entry", "undo")
    won = {"status": "won", "score": 52, "progress": 73, "start": cards, "position": cards}
    game = Game.objects.create(
        public_id=random_id(), player=player, deal=deal, touched_at=at, **won | fields
    )
    game.history.create(number=1, command_id="1", entry=entry, position=cards, created_at=at)
    return game


def reached(person):
    return {each.milestone.key: each.game for each in reached_by(Past(person.player))}


def told(person, game):
    page = person.get(f"{game.get_absolute_url()}/result")
    return words(part(page.text, 'id="milestone-news"', "</a>").partition(">")[2])
