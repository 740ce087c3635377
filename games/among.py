"""`filter(Among("player", pks))` is `filter(player__in=pks)` for hundreds of plain values.

The ORM prepares each value of an `IN` on its own, which takes longer than the query.
"""

from collections.abc import Collection
from typing import Any

from django.core.exceptions import EmptyResultSet
from django.db.models import BooleanField, Func


class Among(Func):
    output_field = BooleanField()

    def __init__(self, field: str, values: Collection[int] | Collection[str]) -> None:
        super().__init__(field)
        self.values = list(values)

    def as_sql(self, compiler: Any, *args: Any, **kwargs: Any) -> Any:
        if not self.values:
            raise EmptyResultSet
        column, params = compiler.compile(self.source_expressions[0])
        return f"{column} IN ({', '.join(['%s'] * len(self.values))})", (*params, *self.values)
