"""A friend suggests a move. Only the player's own page ever plays it."""

from games import rules
from games.live.feeds import Update
from games.live.hub import hub
from games.notices.sending import put_away
from games.play.finding import find_game
from games.play.models import Game
from games.play.publishing import topic_of
from games.play.starting import mark_assisted
from games.players.visitors import Visitor
from games.rules.history import parse_entry
from games.suggestions.access import require_helper
from games.suggestions.changes import save_and_tell
from games.suggestions.models import Helper, Helping, calls_about
from games.transactions import writing
from games.words import gettext

KNOCK = "<!-- suggestion -->"
"""Has the player's page load what shows suggestions. `static/js/suggestions/main.js` knows it."""


class Overtaken(Exception):
    """The suggestion was for a table that has changed since."""


def suggest(*, visitor: Visitor, public_id: str, version: int, text: str) -> Game:
    """It replaces the helper's last. Raises `Overtaken`, or the `RulesError` that a move would."""
    with writing():
        player = visitor.become_player()
        game = find_game(visitor, public_id, lock=True)
        require_helper(visitor, game)
        if version != game.version:
            raise Overtaken(gettext("The table has changed since. Have another look."))
        move, helping = _checked(game, text), Helping.of(game)
        if helping.muted:
            return game
        helper, _ = Helper.objects.get_or_create(game=game, player=player)
        if not (helper.stands_in(game) and helper.move == move):
            helper.settle(helping)
            helper.move, helper.version, helper.arrival = move, version, helping.revision
            helper.save()
        if helping.welcome and not game.assisted:
            mark_assisted(game)
        put_away(calls_about(game).filter(player=player))
        save_and_tell(helping, [player.pk])
        hub.publish(topic_of(game), Update.aside(KNOCK))
    return game


def _checked(game: Game, text: str) -> str:
    """In notation. The position that it would lead to is never looked at."""
    if game.over:
        raise rules.IllegalMove(gettext("The game is over."))
    entry = "finish" if text.strip().lower() == "finish" else parse_entry(text)
    if entry == "undo":
        if game.undo_to is None:
            raise rules.IllegalMove(gettext("There is nothing to undo."))
        return "undo"
    # Whether a second move is legal would tell what the first turns over.
    if isinstance(entry, str) or len(entry) > 1:
        raise rules.IllegalMove(gettext("Suggest one move, or an undo."))
    game.step.position.play(entry[0])
    return str(entry[0])
