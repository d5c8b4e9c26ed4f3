"""Inserting many rows without making a model instance of each.

On SQLite every move waits while an import writes, and `bulk_create` takes several times as long.
"""

from collections.abc import Iterator
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections, models

IDS_AT_ONCE = 1000
_PLAIN = (models.IntegerField, models.CharField, models.BooleanField, models.FloatField)


class BulkInsert:
    """Collects rows for one table, inside a transaction. Fields left out get their defaults."""

    def __init__(self, model: type[models.Model], *, own_ids: bool = False) -> None:
        """With `own_ids`, each row brings its primary key, from `new_id` if that is a number."""
        self._db = connections[DEFAULT_DB_ALIAS]
        self._table = model._meta.db_table
        fields = [
            field for field in model._meta.concrete_fields if own_ids or not field.primary_key
        ]
        self._columns = ", ".join(self._db.ops.quote_name(str(field.column)) for field in fields)
        self._defaults = [field.get_db_prep_save(field.get_default(), self._db) for field in fields]
        self._slots: dict[str, tuple[int, Any]] = {}
        for index, field in enumerate(fields):
            stored = field.target_field if isinstance(field, models.ForeignKey) else field
            prepare = None if isinstance(stored, _PLAIN) else stored.get_db_prep_save
            self._slots[field.attname] = index, prepare
        self._ids = self._unused_ids()
        self.rows: list[list[Any]] = []

    def new_id(self) -> int:
        return next(self._ids)

    def add(self, **values: Any) -> None:
        row = self._defaults.copy()
        for name, value in values.items():
            index, prepare = self._slots[name]
            row[index] = value if prepare is None or value is None else prepare(value, self._db)
        self.rows.append(row)

    def flush(self) -> None:
        target = f"{self._db.ops.quote_name(self._table)} ({self._columns})"
        with self._db.cursor() as cursor, self._db.wrap_database_errors:
            if self._db.vendor == "postgresql":
                with cursor.copy(f"COPY {target} FROM STDIN") as copy:
                    for row in self.rows:
                        copy.write_row(row)
            elif self.rows:
                marks = ", ".join(["%s"] * len(self._defaults))
                cursor.executemany(f"INSERT INTO {target} VALUES ({marks})", self.rows)
        self.rows = []

    def _unused_ids(self) -> Iterator[int]:
        if self._db.vendor == "postgresql":
            draw = "SELECT nextval(pg_get_serial_sequence(%s, 'id')) FROM generate_series(1, %s)"
            while True:
                yield from self._numbers(draw, self._table, IDS_AT_ONCE)
        # SQLite has one writer at a time, and that is this transaction.
        last = self._numbers("SELECT seq FROM sqlite_sequence WHERE name = %s", self._table)
        yield from range(max(last, default=0) + 1, 2**63)

    def _numbers(self, query: str, *parameters: Any) -> list[int]:
        with self._db.cursor() as cursor:
            cursor.execute(query, parameters)
            return [number for (number,) in cursor.fetchall()]
