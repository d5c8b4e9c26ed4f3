"""Inserting many rows without making a model instance of each.

On SQLite every move waits while an import writes, and `bulk_create` takes several times as long.
"""

import sqlite3
from collections.abc import Iterator
from itertools import chain
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections, models, transaction

IDS_AT_ONCE = 1000
_ROWS_A_STATEMENT = 500
_PLAIN = (models.IntegerField, models.CharField, models.BooleanField, models.FloatField)


class BulkInsert:
    """Collects rows for one table. Fields left out get their defaults.

    Only `flush` needs a transaction, so the rows can be prepared without a lock.
    """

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
                # Not `executemany`, which gives up the GIL for each row. Beside a busy thread,
                # waiting to get it back would take far longer than the writing.
                marks = f"({', '.join(['%s'] * len(self._defaults))})"
                most = self._db.connection.getlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER)
                size = min(most // len(self._defaults), _ROWS_A_STATEMENT)
                for start in range(0, len(self.rows), size):
                    rows = self.rows[start : start + size]
                    statement = f"INSERT INTO {target} VALUES {', '.join([marks] * len(rows))}"
                    cursor.execute(statement, list(chain.from_iterable(rows)))
        self.rows = []

    def _unused_ids(self) -> Iterator[int]:
        if self._db.vendor == "postgresql":
            draw = "SELECT nextval(pg_get_serial_sequence(%s, 'id')) FROM generate_series(1, %s)"
            while True:
                yield from self._numbers(draw, self._table, IDS_AT_ONCE)
        while True:
            last = self._reserve_ids()
            yield from range(last - IDS_AT_ONCE + 1, last + 1)

    def _reserve_ids(self) -> int:
        """SQLite's AUTOINCREMENT goes on from this counter, which an unused table lacks."""
        with transaction.atomic(), self._db.cursor() as cursor:
            counted = self._numbers("SELECT seq FROM sqlite_sequence WHERE name = %s", self._table)
            last = max(counted, default=0) + IDS_AT_ONCE
            if counted:
                statement = "UPDATE sqlite_sequence SET seq = %s WHERE name = %s"
            else:
                statement = "INSERT INTO sqlite_sequence (seq, name) VALUES (%s, %s)"
            cursor.execute(statement, [last, self._table])
        return last

    def _numbers(self, query: str, *parameters: Any) -> list[int]:
        with self._db.cursor() as cursor:
            cursor.execute(query, parameters)
            return [number for (number,) in cursor.fetchall()]
