"""Bringing the database up to this release before serving."""

from django.core.management import call_command
from django.db import connection

from yukon_site.ops import locks, schema
from yukon_site.ops.backups.saving import save


def prepare_database() -> None:
    with locks.failures_in_one_line(), locks.migrating():
        applied = schema.applied()
        schema.refuse_newer(applied, f"the database {locks.database_name()}")
        backup = None
        if applied and connection.vendor == "sqlite" and schema.is_behind():
            backup = locks.place_to_keep("upgrade", ".yukon")
            print(f"Backing up to {backup} before upgrading the database.", flush=True)
            save(backup)
        try:
            call_command("migrate", interactive=False, verbosity=0)
        except Exception:
            # A service that restarts for ever would otherwise fill the disk with copies.
            if backup and schema.applied() == applied:
                backup.unlink()
                print(
                    "The upgrade failed and changed nothing, so that backup is not kept.",
                    flush=True,
                )
            raise
    connection.close()
