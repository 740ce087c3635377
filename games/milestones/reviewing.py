"""Only a review shows that a game was flawless, and a winner may never open theirs."""

from games.help import review_queue
from games.milestones.finding import Past
from games.play.models import Game
from games.players.visitors import Visitor

_AT_A_TIME = 10


def to_review(past: Past, visitor: Visitor) -> list[Game]:
    """The visitor's latest wins that may prove flawless, and are not in the queue yet."""
    latest = Game.objects.filter(pk__in=past.perhaps_flawless(_AT_A_TIME), waiting_review=None)
    return [game for game in latest.select_related("deal") if not game.mode.review_refusal(visitor)]


def ask_for_reviews(visitor: Visitor) -> None:
    for game in to_review(Past(visitor.player), visitor) if visitor.player else ():
        review_queue.ask(game, review_queue.Depth.ACCURACY)
