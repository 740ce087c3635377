"""The three statements of a move, written out once.

The ORM spent more time composing them afresh for each move than the rest of the move took. The
columns still come from the models, and so do the conversions to and from the database.
"""

from collections.abc import Sequence
from contextlib import closing
from functools import cache
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections, models

from games.play.models import Deal, Game
from games.players.models import Player

_STEP_FIELDS = ("position", "move_count", "undo_to", "redo_to", "played_ms", "entry")
_BESTS = ("score", "score_moves", "score_ms", "progress", "progress_moves", "progress_ms")
_CHANGED = (*_STEP_FIELDS, "version", *_BESTS)
_CHANGED_TIMES = ("running_since", "touched_at")
# Django fetches any other field of the player if someone asks for it.
_OF_THE_PLAYER = ("id", "audience_revision", "banned", "preferences")

_READS: tuple[tuple[str, type[models.Model], Sequence[str]], ...] = (
    ("g", Game, [field.attname for field in Game._meta.concrete_fields]),
    ("d", Deal, [field.attname for field in Deal._meta.concrete_fields]),
    ("p", Player, [f.attname for f in Player._meta.concrete_fields if f.attname in _OF_THE_PLAYER]),
)
_SELECT = f"""
    SELECT {", ".join(f'{alias}."{name}"' for alias, _, names in _READS for name in names)},
        EXISTS (
            SELECT 1 FROM play_game WHERE player_id = g.player_id AND touched_at > g.touched_at),
        EXISTS (SELECT 1 FROM play_move WHERE game_id = g.id AND command_id = %s)
    FROM play_game g
    JOIN play_deal d ON d.id = g.deal_id
    JOIN players_player p ON p.id = g.player_id
    JOIN players_device v ON v.player_id = g.player_id
    LEFT JOIN players_account a ON a.id = p.account_id
    WHERE g.public_id = %s AND v.token_hash = %s AND (a.id IS NULL OR a.is_active)"""
_UPDATE = f"""
    UPDATE play_game SET {", ".join(f'"{name}" = %s' for name in (*_CHANGED, *_CHANGED_TIMES))}
    WHERE id = %s"""
_STEP_COLUMNS = ", ".join(f'"{name}"' for name in _STEP_FIELDS)
_INSERT = f"""
    INSERT INTO play_move (game_id, "number", command_id, created_at, {_STEP_COLUMNS})
    VALUES (%s, %s, %s, %s{", %s" * len(_STEP_FIELDS)})"""


def lock_own_game(public_id: str, token_hash: str, command_id: str) -> tuple[Game, bool] | None:
    """The stored game, with its deal and player, if the device with that token owns it.

    Also whether it had that command before the lock was waited for.
    """
    connection = connections[DEFAULT_DB_ALIAS]
    lock = " FOR UPDATE OF g" if connection.features.has_select_for_update_of else ""
    row = _execute(connection, _SELECT + lock, [command_id, public_id, token_hash])
    if row is None:
        return None
    values = list(row)
    for index, column, convert in _converters(connection):
        values[index] = convert(values[index], column, connection)
    found: list[Any] = []
    for _, model, names in _READS:
        found.append(model.from_db(DEFAULT_DB_ALIAS, names, values[: len(names)]))
        del values[: len(names)]
    game: Game = found[0]
    game.deal, game.player = found[1:]
    game.set_aside = bool(row[-2])
    return game, bool(row[-1])


def _execute(connection: Any, sql: str, values: Sequence[object]) -> Any:
    """Gives the row that it selected, if any. Inside a transaction, on the driver's own cursor.

    Django's would have PostgreSQL plan each statement afresh, and is slow on SQLite too.
    """
    if connection.vendor == "postgresql":
        cursor = connection.Database.Cursor(connection.connection)
    else:
        cursor, sql = connection.connection.cursor(), sql.replace("%s", "?")
    with connection.wrap_database_errors, closing(cursor):
        cursor.execute(sql, values)
        return cursor.fetchone() if cursor.description else None


def add_move(game: Game, command_id: str) -> None:
    """Append the game's present step to its history."""
    connection = connections[DEFAULT_DB_ALIAS]
    now = connection.ops.adapt_datetimefield_value(game.touched_at)
    step = [getattr(game, name) for name in _STEP_FIELDS]
    _execute(connection, _INSERT, [game.pk, game.version, command_id, now, *step])


def save_game(game: Game) -> None:
    """Write what a move changes in a game that goes on."""
    connection = connections[DEFAULT_DB_ALIAS]
    changed = [getattr(game, name) for name in _CHANGED]
    times = [connection.ops.adapt_datetimefield_value(getattr(game, n)) for n in _CHANGED_TIMES]
    _execute(connection, _UPDATE, [*changed, *times, game.pk])


@cache
def _converters(connection: Any) -> list[tuple[int, Any, Any]]:
    fields: list[Any] = [
        model._meta.get_field(name) for _, model, names in _READS for name in names
    ]
    columns = [field.cached_col for field in fields]
    return [
        (index, column, convert)
        for index, column in enumerate(columns)
        for convert in connection.ops.get_db_converters(column)
        + column.get_db_converters(connection)
    ]
