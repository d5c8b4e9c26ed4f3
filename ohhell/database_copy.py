"""Copying the embedded SQLite database into an empty PostgreSQL one, in one transaction."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import psycopg
from django.apps import apps
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import DatabaseError, connections, models, transaction
from django.db import connection as target
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.loader import MigrationLoader
from django.db.models.functions import Cast
from django.db.utils import ConnectionHandler

SOURCE = "embedded"
FILLED_BY_MIGRATE = {"django_migrations", "django_content_type", "auth_permission"}


class CopyError(Exception):
    """The copy failed and was rolled back. The message tells the operator why."""


def copy_database(path: Path) -> dict[str, int]:
    """Copy every row of every installed model, and return the number of rows by table."""
    if target.vendor != "postgresql":
        raise CopyError("Set DATABASE_URL to the PostgreSQL database to copy into.")
    with (
        _open_read_only(path) as source,
        _as_copy_error("Cannot use PostgreSQL"),
        transaction.atomic(),
    ):
        with _as_copy_error(f"Cannot read {path}"):
            version = _value(source, "PRAGMA data_version")
            _check_migrations(source)
        _prepare_target()
        counts = {}
        for model in _stored_models():
            table = model._meta.db_table
            with _as_copy_error(f"Cannot copy {table}"):
                _copy_rows(model)
                _advance_id_sequence(model, source)
                counts[table] = _count(target, table)
                expected = _count(source, table)
            if _value(source, "PRAGMA data_version") != version:
                raise CopyError(f"{path} changed during the copy. Stop the server that uses it.")
            if counts[table] != expected:
                raise CopyError(f"{table} has {expected} rows, but {counts[table]} arrived.")
        with _as_copy_error("A row refers to one that is missing"):
            target.check_constraints()
        return counts


@contextmanager
def _open_read_only(path: Path) -> Iterator[BaseDatabaseWrapper]:
    if not path.is_file():
        raise CopyError(f"There is no {path}. Set OHHELL_DATA_DIR to the folder that holds it.")
    settings = {"ENGINE": "django.db.backends.sqlite3", "NAME": f"{path.as_uri()}?mode=ro"}
    source = ConnectionHandler({"default": {}, SOURCE: settings})[SOURCE]
    connections[SOURCE] = source
    try:
        yield source
    finally:
        source.close()
        del connections[SOURCE]


@contextmanager
def _as_copy_error(what: str) -> Iterator[None]:
    try:
        yield
    except (DatabaseError, psycopg.Error) as error:
        raise CopyError(f"{what}: {first_line(error)}.") from error


def first_line(error: Exception) -> str:
    """PostgreSQL goes on to quote the row, which may hold hidden cards."""
    return str(error).partition("\n")[0].rstrip(".")


def _check_migrations(source: BaseDatabaseWrapper) -> None:
    loader = MigrationLoader(source)
    applied = set(loader.applied_migrations)
    squashed = {key for each in loader.disk_migrations.values() for key in each.replaces}
    if unknown := applied - set(loader.disk_migrations) - squashed:
        raise CopyError(
            f"The SQLite database is ahead of this version: it has {'.'.join(min(unknown))}. "
            "Copy with the version of ohhell that last served it."
        )
    if missing := set(loader.graph.nodes) - applied:
        raise CopyError(
            f"The SQLite database is behind this version: it lacks {'.'.join(min(missing))}. "
            "Run `ohhell migrate` without DATABASE_URL first."
        )


def _prepare_target() -> None:
    _execute("SET LOCAL idle_in_transaction_session_timeout = 0")
    for table in sorted(set(target.introspection.table_names()) - FILLED_BY_MIGRATE):
        name = target.ops.quote_name(table)
        # Lock the table, so that no row can be inserted between this check and the flush.
        _execute(f"LOCK TABLE {name} IN EXCLUSIVE MODE")
        if _value(target, f"SELECT EXISTS (SELECT FROM {name})"):
            raise CopyError(
                f"The PostgreSQL database already holds data, in {table}. Copy into a new one."
            )
    call_command("migrate", interactive=False, verbosity=0)
    # PostgreSQL cannot truncate a table with deferred constraint checks pending, so run them now.
    target.check_constraints()
    # Delete the content types and permissions that migrate created: their ids may differ from the
    # source's.
    tables = [model._meta.db_table for model in _stored_models()]
    target.ops.execute_sql_flush(target.ops.sql_flush(no_style(), tables, reset_sequences=True))


def _stored_models() -> list[type[models.Model]]:
    """The models that have a table. Their order is free, since foreign key checks are deferred."""
    every = apps.get_models(include_auto_created=True)
    return [model for model in every if model._meta.managed and not model._meta.proxy]


def _copy_rows(model: type[models.Model]) -> None:
    """Copy with PostgreSQL's COPY, so that no save(), signal or auto_now can change a value."""
    fields: list[Any] = [each for each in model._meta.local_concrete_fields if not each.generated]
    # JSON is copied as text, since decoding would turn both JSON's null and SQL's NULL into None.
    readers: list[Any] = [
        models.TextField() if isinstance(field, models.JSONField) else field for field in fields
    ]
    selected = [
        field.attname if reader is field else Cast(field.attname, reader)
        for field, reader in zip(fields, readers, strict=True)
    ]
    rows = model._base_manager.using(SOURCE).order_by().values_list(*selected)
    quote = target.ops.quote_name
    columns = ", ".join(quote(field.column) for field in fields)
    statement = f"COPY {quote(model._meta.db_table)} ({columns}) FROM STDIN"
    database = connections[target.alias]  # `target` is a proxy, and slow in this loop.
    with database.cursor() as cursor, cursor.copy(statement) as copy:
        for row in rows.iterator():
            values = zip(readers, row, strict=True)
            copy.write_row([reader.get_db_prep_value(value, database) for reader, value in values])


def _advance_id_sequence(model: type[models.Model], source: BaseDatabaseWrapper) -> None:
    """Set the sequence to the last id that SQLite issued, so that no deleted row's id is reused."""
    table = model._meta.db_table
    last = _value(source, "SELECT max(seq) FROM sqlite_sequence WHERE name = %s", table)
    if last and model._meta.auto_field:
        sequence = target.ops.quote_name(table), model._meta.auto_field.column
        _execute("SELECT setval(pg_get_serial_sequence(%s, %s), %s)", *sequence, last)


def _count(database: BaseDatabaseWrapper, table: str) -> int:
    return int(_value(database, f"SELECT count(*) FROM {database.ops.quote_name(table)}"))


def _value(database: BaseDatabaseWrapper, query: str, *parameters: Any) -> Any:
    with database.cursor() as cursor:
        cursor.execute(query, parameters)
        return cursor.fetchone()[0]


def _execute(statement: str, *parameters: Any) -> None:
    with target.cursor() as cursor:
        cursor.execute(statement, parameters)
