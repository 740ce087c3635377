"""Which release a database or a backup belongs to, told by the migrations that it has had."""

from collections.abc import Collection

from django.db import connection
from django.db.migrations import Migration
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model

from yukon_site.commands import CommandError

Names = Collection[tuple[str, str]]


def applied() -> list[tuple[str, str]]:
    return sorted(MigrationRecorder(connection).applied_migrations())


def is_behind() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def refuse_newer(names: Names, what: str) -> None:
    if unknown := sorted(set(names) - set(MigrationLoader(None).disk_migrations)):
        raise CommandError(
            f"{what} is from a newer release of Yukon (it has migration "
            f"{'.'.join(unknown[0])}); use that release or a later one"
        )


def models_after(names: Names) -> dict[str, type[Model]]:
    """By table, the models as those migrations left them, which today's may no longer match."""
    loader = MigrationLoader(None, replace_migrations=False)
    state = loader.project_state([name for name in names if name in loader.graph.nodes])
    return {m._meta.db_table: m for m in state.apps.get_models(include_auto_created=True)}


def can_build(names: Names) -> bool:
    """Whether there are any, and each comes with those that it depends on."""
    nodes = MigrationLoader(None, replace_migrations=False).graph.node_map
    return bool(names) and all(
        parent.key in names for name in names for parent in nodes[name].parents
    )


def build(names: Names) -> None:
    """Run exactly those migrations on an empty database."""
    executor = MigrationExecutor(connection)
    targets = executor.loader.graph.leaf_nodes()
    plan: list[tuple[Migration, bool]] = [
        (migration, False)
        for migration, _ in executor.migration_plan(targets)
        if (migration.app_label, migration.name) in names
    ]
    executor.migrate(targets, plan)
