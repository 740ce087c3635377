"""A model that a later release adds can be backed up, whatever its fields."""

from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal
from uuid import UUID

import pytest
from django.db import connection, models
from django.test.utils import isolate_apps

from yukon_site.ops.backups import archive, rows

VALUES = {
    models.BigIntegerField: -(2**63),
    models.BinaryField: bytes(range(256)),
    models.BooleanField: True,
    models.CharField: "Bén ♠",
    models.DateField: date(2030, 3, 10),
    models.DateTimeField: datetime(2030, 3, 10, 12, 0, 1, 234_567, UTC),
    models.DecimalField: Decimal("-1234.56"),
    models.DurationField: timedelta(days=-3, microseconds=7),
    models.FileField: "a/b.txt",
    models.FloatField: 0.1 + 0.2,
    models.GenericIPAddressField: "2001:db8::1",
    models.JSONField: {"a": [1, None, "2030-03-10"]},
    models.TextField: "one\r\ntwo",
    models.TimeField: time(23, 59, 59, 999_999),
    models.UUIDField: UUID(int=7),
}
OPTIONS = {
    models.CharField: {"max_length": 9},
    models.DecimalField: {"max_digits": 6, "decimal_places": 2},
}


@pytest.fixture
def model(transactional_db):
    fields = {kind.__name__: kind(null=True, **OPTIONS.get(kind, {})) for kind in VALUES}
    fields["id"] = models.UUIDField(primary_key=True)
    fields["parent"] = models.ForeignKey("self", models.CASCADE, null=True)
    fields["generated"] = models.GeneratedField(
        expression=models.F("FloatField") * 2, output_field=models.FloatField(), db_persist=True
    )
    with isolate_apps("yukon_site.ops"):
        made = type("Everything", (models.Model,), {"__module__": "yukon_site.ops", **fields})
        with connection.schema_editor() as editor:
            editor.create_model(made)
        yield made
        with connection.schema_editor() as editor:
            editor.delete_model(made)


def test_a_value_of_each_type_and_a_null_come_back_the_same(model, tmp_path):
    empty = model.objects.create(id=UUID(int=1))
    model.objects.create(id=UUID(int=2), parent=empty, **{k.__name__: v for k, v in VALUES.items()})
    stored = model.objects.order_by("pk").values_list()
    before = list(stored.all())
    archive.write(tmp_path / "backup", archive.Header("", "key", []), [rows.read(model)])
    model.objects.all().delete()
    for table in archive.tables(tmp_path / "backup"):
        rows.insert(model, table.columns, table.rows)
    assert list(stored.all()) == before
