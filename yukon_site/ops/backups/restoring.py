"""Putting a backup in the database's place. If that fails, the database stays as it was."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import DataError, IntegrityError, connection, connections, transaction
from django.utils import timezone

from yukon_site import environment
from yukon_site.commands import CommandError
from yukon_site.ops import locks, schema
from yukon_site.ops.backups import archive, rows

_MISFITS = (
    DataError,
    IntegrityError,
    ValidationError,
    ArithmeticError,
    KeyError,
    TypeError,
    ValueError,
)
_TRIGGER_FUNCTIONS = (
    "SELECT DISTINCT tgfoid::regprocedure::text FROM pg_trigger "
    "WHERE NOT tgisinternal AND pg_table_is_visible(tgrelid)"
)


def restore(path: Path, *, replace: bool, had_key: bool) -> list[str]:
    """Returns what the operator should be told."""
    header = archive.check(path)
    schema.refuse_newer(header.migrations, str(path))
    if not schema.can_build(header.migrations):
        raise CommandError(f"{path} is damaged: no release had its list of migrations")
    name = locks.database_name()
    notes = [f"Restored the backup of {header.made_at} into {name}."]
    with locks.exclusive():
        if _is_set_up() and not replace:
            raise CommandError(
                f"the database {name} already exists; add --replace to set it aside and restore"
            )
        with (_new_file if connection.vendor == "sqlite" else _new_tables)(notes):
            schema.build(header.migrations)
            _load(path, header)
        _restore_key(header.secret_key, had_key, notes)
        call_command("migrate", interactive=False, verbosity=0)
    connection.close()
    return notes


def _is_set_up() -> bool:
    if connection.vendor == "sqlite":
        # Without opening it: a damaged database is the best reason to restore.
        return Path(locks.database_name()).exists()
    return bool(connection.introspection.table_names())


@contextmanager
def _new_file(notes: list[str]) -> Iterator[None]:
    """SQLite: fill a file beside the real one, and then swap them."""
    real = Path(locks.database_name())
    with tempfile.TemporaryDirectory(dir=real.parent, prefix="restoring-") as folder:
        new = Path(folder) / real.name
        connection.close()
        connection.settings_dict["NAME"] = new
        try:
            yield
        finally:
            # Closing folds the write-ahead log into the file.
            connection.close()
            connection.settings_dict["NAME"] = real
        # A killed server leaves moves in its log, which must never be applied to the new file.
        if old := [f for end in ("", "-wal", "-shm") if (f := Path(f"{real}{end}")).exists()]:
            kept = locks.place_to_keep("restore")
            kept.mkdir()
            for file in old:
                file.rename(kept / file.name)
            notes.append(f"The database that it replaced is in {kept}.")
        new.rename(real)


@contextmanager
def _new_tables(notes: list[str]) -> Iterator[None]:
    """PostgreSQL: move the old tables to a schema of their own, all in one transaction.

    Unlike a backup of them, that also works on the tables of a newer release.
    """
    with transaction.atomic(), connection.cursor() as cursor:
        if tables := connection.introspection.table_names():
            kept = f"before_restore_{timezone.now():%Y%m%d_%H%M%S_%f}"
            cursor.execute(f"CREATE SCHEMA {kept}")
            cursor.execute(_TRIGGER_FUNCTIONS)
            for (function,) in cursor.fetchall():
                cursor.execute(f"ALTER FUNCTION {function} SET SCHEMA {kept}")
            for table in tables:
                cursor.execute(f"ALTER TABLE {connection.ops.quote_name(table)} SET SCHEMA {kept}")
            notes.append(f"The tables that it replaced are in the schema {kept}.")
        yield


def _load(path: Path, header: archive.Header) -> None:
    database, models = connections["default"], schema.models_after(header.migrations)
    quote = database.ops.quote_name
    try:
        with database.constraint_checks_disabled(), transaction.atomic(), database.cursor() as sql:
            if database.vendor == "postgresql":
                # A migration that adds a foreign key has it checked at once, until the commit.
                sql.execute("SET CONSTRAINTS ALL DEFERRED")
            # A migration may have added rows, which the backup holds too.
            for table in models:
                sql.execute(f"DELETE FROM {quote(table)}")
            for table, columns, values in archive.tables(path):
                rows.insert(models[table], columns, values)
            database.check_constraints()
            for statement in database.ops.sequence_reset_sql(no_style(), list(models.values())):
                sql.execute(statement)
    except _MISFITS as error:
        cause = " ".join(str(error).split())
        raise CommandError(
            f"{path} holds rows that do not fit its tables, so nothing was changed: {cause}"
        ) from None


def _restore_key(key: str, had_key: bool, notes: list[str]) -> None:
    if key == settings.SECRET_KEY:
        return
    path = environment.key_file(settings.DATA_DIR)
    if had_key and path.read_text().strip() != key:
        kept = locks.place_to_keep("restore", ".secret_key")
        environment.write_key(kept, path.read_text().strip())
        notes.append(f"The secret key that it replaced is in {kept}.")
    environment.write_key(path, key)
    if environment.secret_key(settings.DATA_DIR) != key:
        notes.append(f"YUKON_SECRET_KEY is not the backup's key. Set it to the text of {path}.")
