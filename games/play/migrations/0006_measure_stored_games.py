from itertools import groupby, islice
from operator import itemgetter
from typing import Any

from django.apps.registry import Apps
from django.db import migrations

_UPDATE = "UPDATE play_game SET progress = %s, progress_moves = %s, progress_ms = %s WHERE id = %s"
_AT_A_TIME = 500


def _progress(packed: str) -> int:
    *columns, tops = packed.split("/")[:8]
    home = sum("A23456789TJQK".index(rank) + 1 for rank in tops[::2])
    return max(0, home + 21 - sum(column.index(":") // 2 for column in columns))


def measure_stored_games(apps: Apps, editor: Any) -> None:
    keys = iter(list(apps.get_model("play", "Game").objects.values_list("pk", flat=True)))
    while pks := list(islice(keys, _AT_A_TIME)):
        games = apps.get_model("play", "Game").objects.filter(pk__in=pks)
        best = {pk: (_progress(start), 0, 0) for pk, start in games.values_list("pk", "start")}
        moves = apps.get_model("play", "Move").objects.filter(game__in=pks)
        rows = moves.order_by("game", "number").values_list(
            "game", "position", "move_count", "played_ms"
        )
        for pk, history in groupby(rows, itemgetter(0)):
            steps = ((_progress(position), count, ms) for _, position, count, ms in history)
            # Of equals, `max` gives the first.
            best[pk] = max(best[pk], *steps, key=itemgetter(0))
        with editor.connection.cursor() as cursor:
            cursor.executemany(_UPDATE, [(*result, pk) for pk, result in best.items()])


class Migration(migrations.Migration):
    dependencies = [("play", "0005_progress")]
    operations = [migrations.RunPython(measure_stored_games, migrations.RunPython.noop)]
