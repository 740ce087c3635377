"""Writing a backup while play goes on."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.db import connection, transaction
from django.utils import timezone

from yukon_site.commands import CommandError
from yukon_site.ops import locks, schema
from yukon_site.ops.backups import archive, rows


def save(path: Path) -> int:
    """Returns the number of rows."""
    name = locks.database_name()
    nothing = CommandError(f"there is nothing to back up: {name} has not been set up yet")
    # Connecting would create it.
    if connection.vendor == "sqlite" and not Path(name).exists():
        raise nothing
    with _one_moment():
        migrations = schema.applied()
        if not migrations:
            raise nothing
        schema.refuse_newer(migrations, f"the database {name}")
        made_at = timezone.now().isoformat(timespec="seconds")
        header = archive.Header(made_at, settings.SECRET_KEY, migrations)
        models = schema.models_after(migrations)
        return archive.write(path, header, (rows.read(models[table]) for table in sorted(models)))


@contextmanager
def _one_moment() -> Iterator[None]:
    """Every read inside sees the same state, and no writer waits for it."""
    if connection.vendor == "postgresql":
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            yield
        return
    # Not `atomic`, which the settings make take the write lock.
    with connection.cursor() as cursor:
        cursor.execute("BEGIN DEFERRED")
        try:
            yield
        finally:
            connection.rollback()
