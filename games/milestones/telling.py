"""Each milestone is told in the result of one game, however often that result is shown."""

from datetime import timedelta
from typing import NamedTuple

from django.utils import timezone

from games.milestones.finding import Past
from games.milestones.kinds import Reached, reached_by
from games.milestones.models import Told
from games.play.models import Game
from games.players.changes import lock_players
from games.transactions import writing

NEWS_FOR = timedelta(days=7)
"""One that its own game's result did not tell is told by a later one, within this time."""


class News(NamedTuple):
    now: list[Reached]
    """Reached in this game."""
    earlier: list[Reached]
    """At most one, and only in a result that had none of its own."""


def news_of(past: Past, game: Game) -> News:
    """For its player. What it returns is marked as told."""
    told = _told(game.player_id)
    reached = reached_by(past, but=[key for key in told if told[key] != game.pk])
    untold = [each for each in reached if each.milestone.key not in told]
    since = timezone.now() - NEWS_FOR
    here = [each for each in untold if each.game == game]
    if not here and game.pk not in told.values():
        here = [each for each in untold if since <= each.at <= game.touched_at][-1:]
    old = [each for each in untold if each.at < since and each not in here]
    if here or old:
        _mark(game, here, old)
        # Another game's result may have come first.
        told = _told(game.player_id)
    shown = [each for each in reached if told.get(each.milestone.key) == game.pk]
    return News([it for it in shown if it.game == game], [it for it in shown if it.game != game])


def _told(player: int) -> dict[str, int | None]:
    return dict(Told.objects.filter(player=player).values_list("key", "game"))


def _mark(game: Game, here: list[Reached], old: list[Reached]) -> None:
    with writing():
        for player in lock_players(game.player):
            rows = [Told(player=player, key=each.milestone.key, game=game) for each in here]
            rows += [Told(player=player, key=each.milestone.key) for each in old]
            # A deletion takes the games before their player.
            if player.games.filter(pk=game.pk).exists():
                Told.objects.bulk_create(rows, ignore_conflicts=True)
