"""Bringing the database up to this release before serving."""

from django.core.management import call_command
from django.db import connection

from yukon_site.ops import locks, schema
from yukon_site.ops.backups.saving import save


def prepare_database() -> None:
    with locks.failures_in_one_line(), locks.migrating():
        applied = schema.applied()
        schema.refuse_newer(applied, f"the database {locks.database_name()}")
        if applied and connection.vendor == "sqlite" and schema.is_behind():
            path = locks.place_to_keep("upgrade", ".yukon")
            print(f"Backing up to {path} before upgrading the database.", flush=True)
            save(path)
        call_command("migrate", interactive=False, verbosity=0)
    connection.close()
