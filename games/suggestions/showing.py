"""What the player and each helper are shown. It is made from the board, with no hidden card."""

from collections import defaultdict
from typing import Any, NamedTuple

from games.play import access
from games.play.board import Board
from games.play.models import Game
from games.play.narration import move_in_words
from games.players.models import Player
from games.players.visitors import Visitor
from games.rules import Move
from games.rules.moves import DRAW
from games.suggestions.access import helpers_of, may_suggest
from games.suggestions.models import Helper, Helping
from games.words import gettext

MOST_SHOWN = 3
"""Different moves. A further one waits until the player has passed over one of these."""
_MOST_NAMED = 2


class Suggestion(NamedTuple):
    move: str
    words: str
    helpers: list[Helper]

    @property
    def names(self) -> list[str]:
        return [helper.player.name for helper in self.helpers[:_MOST_NAMED]]

    @property
    def others(self) -> int:
        return len(self.helpers[_MOST_NAMED:])

    @property
    def plays(self) -> bool:
        return any(helper.plays for helper in self.helpers)


def panel(visitor: Visitor, game: Game) -> dict[str, Any] | None:
    """For `suggestions/panel.html`. None for someone who has no part in it."""
    own = access.owns(visitor, game)
    if game.mode.help_refusal() or not (own or may_suggest(visitor, game)):
        return None
    helping = Helping.of(game)
    part = _players_part(helping) if own else _helpers_part(helping, visitor.player)
    return {"game": game, "own": own, "helping": helping, **part}


def _players_part(helping: Helping) -> dict[str, Any]:
    game = helping.game
    helpers = helpers_of(game) if helping.pk and not helping.muted else []
    standing = [helper for helper in helpers if helper.stands_in(game)]
    if not helping.welcome:
        # The move stays here until they agree, or it would be help that did not count.
        return {"offered_by": standing[0].player if standing else None}
    by_move = defaultdict(list)
    for helper in sorted(standing, key=lambda each: not each.plays):
        by_move[helper.move].append(helper)
    shown = list(by_move.items())[:MOST_SHOWN]
    return {
        "suggestions": [Suggestion(move, _in_words(move, game), who) for move, who in shown],
        "partner": next((helper.player for helper in helpers if helper.plays), None),
    }


def _helpers_part(helping: Helping, player: Player | None) -> dict[str, Any]:
    game = helping.game
    helper = Helper.objects.filter(game=game, player=player).first() or Helper()
    # What became of a suggestion is told until the entry after the one that decided it.
    if helping.muted or not helper.move or game.version > helper.version + 1:
        fate = ""
    elif helper.stands_in(game):
        fate = "shown" if helping.welcome else "offered"
    elif not helping.welcome:
        fate = "unseen"
    elif helper.was_played_in(game):
        fate = "taken"
    else:
        fate = "left"
    move = helper.move if fate in ("shown", "offered") else ""
    words = move and _in_words(move, game)
    return {"fate": fate, "move": move, "words": words, "plays": helper.plays}


def _in_words(text: str, game: Game) -> str:
    if text == "undo":
        return gettext("Undo the last move.")
    move = Move.parse(text)
    if move == DRAW:
        return gettext("Draw from the stock.")
    return move_in_words(move, Board.of(game.step.position))


def thanked(visitor: Visitor, game: Game) -> list[Helper]:
    """Those whose moves were played: all of them for the player, and for a helper themselves."""
    if not (game.assisted and visitor.player):
        return []
    helpers = Helper.objects.filter(game=game, taken__gt=0, player__banned=False)
    if not access.owns(visitor, game):
        helpers = helpers.filter(player=visitor.player)
    helpers = helpers.exclude(player__in=visitor.circle.shunned)
    return list(helpers.select_related("player").order_by("-taken", "pk"))
