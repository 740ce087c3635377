"""A player's games in their zip file: one table of all, and a record of each."""

import csv
import io
from collections import defaultdict

from games.play.models import Game, Move
from games.play.records import record_with
from games.players.data_policy import Export

_COLUMNS = "game variant deal started result score moves seconds assisted"


def export_games(export: Export) -> None:
    """Sealed deals appear in the table, but their numbers and records do not."""
    entries = defaultdict(list)
    history = Move.objects.filter(game__player=export.player).order_by("game", "number")
    for game_pk, entry in history.values_list("game", "entry"):
        entries[game_pk].append(entry)
    table, more = io.StringIO(), export.game_columns
    rows = csv.writer(table)
    rows.writerow([*_COLUMNS.split(), *more, "record"])
    for game in export.player.games.select_related("deal").order_by("pk"):
        path = "" if game.deal.sealed else f"records/{game.public_id}.txt"
        rows.writerow([*_row(game), *(cells.get(game.pk) for cells in more.values()), path])
        if path:
            export.archive.writestr(path, str(record_with(game, entries[game.pk])))
    export.archive.writestr("games.csv", table.getvalue())


def _row(game: Game) -> list[object]:
    """No cell holds anything that a player typed, so none can be a spreadsheet formula."""
    number = game.deal.public_number
    return [
        game.public_id,
        game.deal.variant,
        # With the sign, a spreadsheet keeps all twenty digits.
        f"#{number}" if number else "",
        game.created_at.isoformat(timespec="seconds"),
        game.state,
        game.score,
        game.move_count,
        game.time_ms / 1000,
        "yes" if game.assisted else "no",
    ]
