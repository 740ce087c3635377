"""What a game's player says to suggestions. Each takes the `Helping` that `own_helping` gave."""

from django.core.exceptions import PermissionDenied

from games.notices.sending import put_away
from games.play.starting import mark_assisted, open_game
from games.players.visitors import Visitor
from games.suggestions.access import helpers_of, require_asker
from games.suggestions.changes import save_and_tell
from games.suggestions.models import Helper, Helping, calls_about
from games.words import gettext


def own_helping(visitor: Visitor, public_id: str) -> Helping:
    """Inside `writing()`: for the game's player, with the game stored and locked."""
    game = open_game(visitor=visitor, public_id=public_id)
    require_asker(visitor, game)
    return Helping.of(game)


def welcome(helping: Helping) -> None:
    """From now on suggestions are shown. Those that were never seen count for nothing."""
    game = helping.game
    if not helping.welcome:
        Helper.objects.filter(game=game, version__lt=game.version).update(move="")
    helping.answer = Helping.Answer.YES
    if any(helper.stands_in(game) for helper in helpers_of(game)):
        mark_assisted(game)
        game.assisted = True


def agree(helping: Helping) -> None:
    welcome(helping)
    save_and_tell(helping)


def pass_over(helping: Helping, move: str) -> None:
    game = helping.game
    Helper.objects.filter(game=game, version=game.version, move=move).update(passed_over=True)
    save_and_tell(helping)


def let_play(helping: Helping, player_id: str | None, window: str) -> None:
    """One helper at a time, or with None nobody."""
    helpers = Helper.objects.filter(game=helping.game)
    helpers.update(plays=False)
    if player_id is not None:
        chosen = [h.pk for h in helpers_of(helping.game) if h.player.public_id == player_id]
        if not chosen or helping.muted:
            raise PermissionDenied(gettext("They are not helping with this game now."))
        helpers.filter(pk__in=chosen).update(plays=True)
        helping.window = window
        welcome(helping)
    save_and_tell(helping)


def mute(helping: Helping) -> None:
    """No more suggestions in this game, until its player asks. A call ends, with its link."""
    settle_all(helping)
    Helper.objects.filter(game=helping.game).update(by_link=False)
    helping.answer, helping.code = Helping.Answer.NO, None
    save_and_tell(helping)


def settle_all(helping: Helping) -> None:
    """No suggestion stands, nobody plays along, and nobody is being called."""
    for helper in Helper.objects.filter(game=helping.game):
        helper.settle(helping)
        helper.plays = False
        helper.save()
    put_away(calls_about(helping.game))
