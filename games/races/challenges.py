""" "Beat my game": the same deal at leisure, against a finished game's pace."""

from django.core.exceptions import PermissionDenied

from games.play import access
from games.play.models import Game
from games.play.starting import start_game
from games.players.visitors import Visitor
from games.races.models import CHALLENGE, Challenge
from games.transactions import writing


def require_open(visitor: Visitor, rival: Game) -> None:
    access.require_cards(visitor, rival)
    if not rival.over or rival.deal.sealed:
        raise PermissionDenied("A game can be challenged once it is over and its deal is unsealed.")


def accept_challenge(*, visitor: Visitor, rival: Game) -> Game:
    require_open(visitor, rival)
    with writing():
        game = start_game(
            visitor=visitor, deal=rival.deal, mode=CHALLENGE, start=rival.start_position
        )
        Challenge.objects.create(game=game, rival=rival)
    return game


def rival_of(visitor: Visitor, game: Game) -> Game | None:
    """The game that this one challenges, for as long as the visitor may see it."""
    challenges = Challenge.objects.select_related("rival__deal", "rival__player")
    challenge = challenges.filter(game=game).first() if game.pk else None
    return challenge.rival if challenge and access.may_watch(visitor, challenge.rival) else None


def pace_of(rival: Game) -> list[tuple[int, int]]:
    """The time at which it first had each count of cards home."""
    pace = [(0, rival.start_position.home)]
    for move in rival.history.order_by("number"):
        home = move.as_step(rival.deal.variant, move.number).position.home
        if home > pace[-1][1]:
            pace.append((move.played_ms, home))
    return pace


def beats(game: Game, rival: Game) -> bool:
    """As in a race: more cards home, or as many and sooner."""
    return (-game.score, game.score_ms) < (-rival.score, rival.score_ms)
