"""A player's games in their zip file: one table of all, and a record of each."""

import csv
import io
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice

from games.play.models import Game, Move
from games.play.records import record_text
from games.players.data_policy import Export
from games.players.models import Player

_GAMES_A_QUERY = 100
_COLUMNS = "game variant deal started result score moves seconds assisted progress"


def export_games(export: Export) -> None:
    """Sealed deals appear in the table, but their numbers and records do not."""
    table, more = io.StringIO(), export.game_columns
    rows = csv.writer(table)
    rows.writerow([*_COLUMNS.split(), *more, "record"])
    for game, entries in _with_entries(export.player):
        path = "" if game.deal.sealed else f"records/{game.public_id}.txt"
        rows.writerow([*_row(game), *(cells.get(game.pk) for cells in more.values()), path])
        if path:
            export.archive.writestr(path, record_text(game, entries))
    export.archive.writestr("games.csv", table.getvalue())


def _with_entries(player: Player) -> Iterator[tuple[Game, list[str]]]:
    """A few at a time, so that memory does not grow with them."""
    games = player.games.select_related("deal").order_by("pk").iterator(_GAMES_A_QUERY)
    while some := list(islice(games, _GAMES_A_QUERY)):
        entries = defaultdict(list)
        history = Move.objects.filter(game__in=some).order_by("game", "number")
        for game_pk, entry in history.values_list("game", "entry"):
            entries[game_pk].append(entry)
        yield from ((game, entries[game.pk]) for game in some)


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
        game.progress,
    ]
