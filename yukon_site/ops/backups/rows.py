"""A model's rows as JSON values, and back. Each field type says how it is written as text."""

from collections.abc import Iterable, Sequence
from types import SimpleNamespace
from typing import Any

from django.db import connections
from django.db.models import Field, Model

from yukon_site.ops.backups.archive import Table

_JSON = (type(None), bool, int, float, str, list, dict)


def read(model: type[Model]) -> Table:
    fields = _fields(model)
    stored = model._base_manager.order_by("pk").values_list(*fields).iterator()
    rows = (list(map(_as_json, fields.values(), row)) for row in stored)
    return Table(model._meta.db_table, list(fields), rows)


def insert(model: type[Model], columns: list[str], rows: Iterable[Sequence[Any]]) -> None:
    """In plain SQL, so that no default, signal or `save` changes a row on its way in."""
    database, known = connections["default"], _fields(model)
    quote, fields = database.ops.quote_name, [known[column] for column in columns]
    values = [
        [
            field.get_db_prep_save(field.to_python(value), database)
            for field, value in zip(fields, row, strict=True)
        ]
        for row in rows
    ]
    names = ", ".join(quote(str(field.column)) for field in fields)
    slots = ", ".join(["%s"] * len(fields))
    with database.cursor() as sql:
        sql.executemany(
            f"INSERT INTO {quote(model._meta.db_table)} ({names}) VALUES ({slots})", values
        )


def _fields(model: type[Model]) -> "dict[str, Field[Any, Any]]":
    """The database works out a generated column again, and refuses a value for it."""
    return {f.attname: f for f in model._meta.local_concrete_fields if not f.generated}


def _as_json(field: "Field[Any, Any]", value: object) -> object:
    if isinstance(value, _JSON):
        return value
    holder: Any = SimpleNamespace(**{field.attname: value})
    return field.value_to_string(holder)
