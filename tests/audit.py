"""What a database holds, checked against the rules. Run these with `Server.shell`."""

import hashlib
import json

from django.apps import apps

from games.play.models import Game
from games.play.records import record_of


def replay_every_game():
    """Each game's command ids in order, once every stored step has matched its replay."""
    commands = {}
    for game in Game.objects.select_related("deal"):
        moves, steps = list(game.history.order_by("number")), record_of(game).steps()
        if game.mode.undo_limit:
            # The rules know no limit, so they would let more be undone.
            cut = {move.number for move in moves if move.undo_to is None}
            steps = [step._replace(undo_to=None) if step.number in cut else step for step in steps]
        assert [move.as_step(game.deal.variant, move.number) for move in moves] == steps[1:], game
        assert game.step == steps[-1], game
        assert game.score == max(step.position.home for step in steps), game
        best = max(steps, key=lambda step: step.position.progress)
        assert (game.progress, game.progress_moves) == (best.position.progress, best.moves), game
        commands[game.get_absolute_url()] = [move.command_id for move in moves]
    return commands


def print_games():
    print(json.dumps(replay_every_game()))


def print_tables():
    """A digest of every value in each table, as Django reads it."""
    digests = {}
    for model in apps.get_models(include_auto_created=True):
        rows = list(model._base_manager.order_by("pk").values_list())
        text = json.dumps(rows, default=str, sort_keys=True)
        digests[model._meta.db_table] = len(rows), hashlib.sha256(text.encode()).hexdigest()
    print(json.dumps(digests))
