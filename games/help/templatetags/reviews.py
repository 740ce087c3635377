"""How pages get a game's review and a player's accuracy, without importing this app."""

from django import template

from games.help.accuracy import accuracy_of
from games.help.review_page import ReviewPage
from games.play.models import Game
from games.players.visitors import Visitor
from games.rules.moves import DRAW

register = template.Library()
register.simple_tag(accuracy_of)


@register.simple_tag
def review_page(visitor: Visitor, game: Game) -> ReviewPage:
    return ReviewPage(visitor, game)


@register.filter
def without_draws(line: str) -> str:
    """The draws on the way to a card go without saying, unless they are all that there is."""
    return " ".join(word for word in line.split() if word != str(DRAW)) or line
