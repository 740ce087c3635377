"""Taking back suggestions and calls that have stopped being true."""

from django.db.models import Q

from games.notices.models import Notice
from games.notices.sending import put_away, still_waiting
from games.play.models import Game
from games.players.circles import Circle
from games.players.models import Player
from games.suggestions.access import helpers_of
from games.suggestions.answers import settle_all
from games.suggestions.calls import withdraw_others
from games.suggestions.changes import save_and_tell
from games.suggestions.models import CALL, Helper, Helping
from games.transactions import writing


def on_next_game(game: Game, **_: object) -> None:
    withdraw_others(game)


def on_game_over(game: Game, **_: object) -> None:
    if (helping := Helping.of(game)).pk:
        settle_all(helping)
        save_and_tell(helping)


def on_player_change(player: Player, **_: object) -> None:
    """A name, a friendship, a block, a ban or an audience."""
    _withdraw_calls(player)
    busy = Helper.objects.filter(Q(plays=True) | ~Q(move=""), game__status=Game.Status.PLAYING)
    tables = busy.values_list("game", flat=True)
    for pk in tables.filter(player=player.pk).union(tables.filter(game__player=player.pk)):
        with writing():
            games = Game.objects.select_related("deal", "player").select_for_update(of=["self"])
            if game := games.filter(pk=pk).first():
                admitted = [each.pk for each in helpers_of(game)]
                shut_out = Helper.objects.filter(game=game).exclude(pk__in=admitted)
                shut_out.update(move="", plays=False)
                save_and_tell(Helping.of(game))


def _withdraw_calls(player: Player) -> None:
    waiting = still_waiting(Notice.objects.filter(kind=CALL))
    calls = waiting.filter(Q(player=player.pk) | Q(sender=player.pk)).select_related("sender")
    if calls:
        circles = Circle.of_each({call.player_id for call in calls})

        def holds(call: Notice) -> bool:
            circle = circles[call.player_id]
            return call.sender_id in circle.friends and circle.may_watch(call.sender)

        put_away(waiting.filter(pk__in=[call.pk for call in calls if not holds(call)]))
