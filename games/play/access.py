"""Who may see a game, and who may play it. Its mode has a say in the first."""

from enum import IntEnum

from django.core.exceptions import PermissionDenied

from games.play.models import Game
from games.players.visitors import Visitor
from games.words import gettext


class Grant(IntEnum):
    NOTHING = 0
    SEALED_CARDS = 1
    """The seal is lifted for this viewer. The player's choice of audience still holds."""


def owns(visitor: Visitor, game: Game) -> bool:
    # A game that is not stored yet can only be found with its owner's cookie.
    return game.pk is None or (visitor.player is not None and visitor.player.pk == game.player_id)


def require_owner(visitor: Visitor, game: Game) -> None:
    if game.pk:
        visitor.look_again()
    if not owns(visitor, game):
        raise PermissionDenied(
            gettext("This is someone else's game. You can watch it, but not play it.")
        )


def may_watch(visitor: Visitor, game: Game) -> bool:
    """Whether the visitor may see anything of the game, if only its progress."""
    return owns(visitor, game) or visitor.circle.may_watch(game.player)


def may_see_cards(visitor: Visitor, game: Game) -> bool:
    if not game.deal.sealed or owns(visitor, game):
        return may_watch(visitor, game)
    return may_watch(visitor, game) and game.mode.grant(visitor) is Grant.SEALED_CARDS


def require_watcher(visitor: Visitor, game: Game) -> None:
    if not may_watch(visitor, game):
        raise PermissionDenied(gettext("This game's player keeps it private."))


def require_cards(visitor: Visitor, game: Game) -> None:
    require_watcher(visitor, game)
    if not may_see_cards(visitor, game):
        raise PermissionDenied(str(game.mode.why_sealed))
