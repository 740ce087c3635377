"""Who may suggest moves in a game."""

from django.core.exceptions import PermissionDenied

from games.play import access
from games.play.models import Game
from games.players.circles import Circle
from games.players.friends import require_good_standing
from games.players.visitors import Visitor
from games.suggestions.models import Helper
from games.words import gettext


def _admits(game: Game, circle: Circle, *, by_link: bool) -> bool:
    """A call's link stands in for friendship, and never for the right to watch."""
    close = by_link or game.player_id in circle.friends
    return close and circle.me != game.player_id and circle.may_watch(game.player)


def may_suggest(visitor: Visitor, game: Game) -> bool:
    player = visitor.player
    if not (player and game.pk) or player.banned or game.mode.help_refusal():
        return False
    by_link = Helper.objects.filter(game=game, player=player, by_link=True).exists()
    return _admits(game, visitor.circle, by_link=by_link)


def require_helper(visitor: Visitor, game: Game) -> None:
    access.require_watcher(visitor, game)
    require_help(game)
    if visitor.player:
        require_good_standing(visitor.player)
    if not may_suggest(visitor, game):
        raise PermissionDenied(
            gettext("Only the player’s friends, and those whom they ask, can suggest moves.")
        )


def require_help(game: Game) -> None:
    if refusal := game.mode.help_refusal():
        raise PermissionDenied(refusal)


def require_asker(visitor: Visitor, game: Game) -> None:
    access.require_owner(visitor, game)
    require_help(game)
    if game.over:
        raise PermissionDenied(gettext("The game is over."))


def helpers_of(game: Game) -> list[Helper]:
    """Those who still may suggest, by the arrival of their suggestions."""
    rows = Helper.objects.filter(game=game.pk or 0, player__banned=False)
    helpers = list(rows.select_related("player").order_by("arrival", "pk"))
    circles = Circle.of_each([each.player_id for each in helpers]) if helpers else {}
    return [h for h in helpers if _admits(game, circles[h.player_id], by_link=h.by_link)]
