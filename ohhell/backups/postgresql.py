"""A PostgreSQL database in a backup. Its rows are stored as COPY writes them.

The schema is not stored, since the migrations make it. This needs no pg_dump of the right version,
and each direction is one transaction, so it works through a pooler.
"""

import io
import json
import shutil
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import ZipFile

import psycopg
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from psycopg.sql import SQL, Composable, Identifier

from games.models import Uptime
from games.online.uptime import LONGEST_GAP
from ohhell.backups import sqlite
from ohhell.backups.archive import CHUNK_BYTES, BackupError, Manifest, open_member
from ohhell.database_copy import FILLED_BY_MIGRATE, copy_database
from ohhell.task_figures import read_figures

TABLES = "tables.json"

# Tables are found by their app's prefix and not by today's models, because the database may be
# older or newer than this code. Any other table in it is not ours.
_OWN_TABLES = """
SELECT tablename::text FROM pg_tables
WHERE schemaname = current_schema()
AND split_part(tablename, '_', 1) IN (SELECT app FROM django_migrations UNION SELECT 'django')
ORDER BY 1
"""
_COLUMNS = """
SELECT attname::text,
    pg_sequence_last_value(pg_get_serial_sequence(attrelid::regclass::text, attname))
FROM pg_attribute
WHERE attrelid = quote_ident(%s)::regclass AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
ORDER BY attnum
"""
_NO_IDLE_TIMEOUT = "SET LOCAL idle_in_transaction_session_timeout = 0"


def dump(archive: ZipFile) -> list[str]:
    """Add the database as it is at one moment, and return its migrations."""
    # A connection of its own, on which the snapshot is the first thing that happens.
    with psycopg.connect(**connection.get_connection_params()) as database:
        database.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        database.execute(_NO_IDLE_TIMEOUT)
        database.execute("SET LOCAL DateStyle = ISO")
        tables = {}
        for (table,) in database.execute(_OWN_TABLES).fetchall():
            # By column, the last id that its sequence issued, or None if it has issued none.
            tables[table] = dict(database.execute(_COLUMNS, [table]).fetchall())
            statement = SQL("COPY {} TO STDOUT").format(_with_columns(table, tables[table]))
            member: Any = archive.open(f"tables/{table}", "w", force_zip64=True)
            with (
                io.BufferedWriter(member, CHUNK_BYTES) as file,
                database.cursor().copy(statement) as rows,
            ):
                file.writelines(rows)
        archive.writestr(TABLES, json.dumps(tables, indent=1))
        applied = database.execute("SELECT app || '.' || name FROM django_migrations")
        return [name for (name,) in applied]


def holds_data() -> bool:
    """Raises if a server is using the database."""
    tables = _own_tables()
    # A pooler keeps idle connections open, so only a pulse proves that a server is running.
    pulses = Uptime.objects.order_by("-end").values_list("end", flat=True)
    if Uptime._meta.db_table in tables and (last := pulses.first()):
        last_task = _last_task()
        time.sleep(LONGEST_GAP.total_seconds())
        if pulses.first() != last:
            raise BackupError("A server is using the database. Stop it and its workers first.")
        if _last_task() != last_task:
            raise BackupError("A worker is running at REDIS_URL. Stop the workers and beat first.")
    return any(
        _execute(SQL("SELECT 1 FROM {} LIMIT 1").format(Identifier(table))).fetchone()
        for table in set(tables) - FILLED_BY_MIGRATE
    )


def _last_task() -> float | None:
    """While beat runs, a worker takes a task from `turns` every second."""
    figures = read_figures()
    return figures.last_seen("turns") if figures else None


def restore(archive: ZipFile, manifest: Manifest) -> None:
    """Replace all of ohhell's tables, in one transaction."""
    with transaction.atomic():
        _execute(_NO_IDLE_TIMEOUT)
        if tables := _own_tables():
            _execute(SQL("DROP TABLE {}").format(SQL(", ").join(map(Identifier, tables))))
        if manifest.database == "sqlite":
            _copy_from_sqlite(archive)
        else:
            _create_tables(manifest.migrations)
            _load(archive)


def _copy_from_sqlite(archive: ZipFile) -> None:
    with TemporaryDirectory() as folder:
        path = Path(folder) / sqlite.MEMBER
        with open_member(archive, sqlite.MEMBER) as stored, path.open("wb") as file:
            shutil.copyfileobj(stored, file, CHUNK_BYTES)
        copy_database(path)


def _create_tables(migrations: list[str]) -> None:
    """Make the schema as it was at the backup. Later migrations then run on the restored rows."""
    executor = MigrationExecutor(connection)
    latest = executor.loader.graph.leaf_nodes()
    plan = [step for step in executor.migration_plan(latest) if str(step[0]) in migrations]
    executor.migrate(latest, plan)
    # PostgreSQL cannot truncate a table with deferred constraint checks pending.
    connection.check_constraints()


def _load(archive: ZipFile) -> None:
    with open_member(archive, TABLES) as listing:
        tables: dict[str, dict[str, int | None]] = json.load(listing)
    # The backup may have more, such as a `games_game_copy` that somebody made by hand.
    migrated = _own_tables()
    if missing := set(migrated) - set(tables):
        raise BackupError(f"The backup is damaged: it lacks {min(missing)}.")
    _execute(SQL("TRUNCATE {}").format(SQL(", ").join(map(Identifier, migrated))))
    for table in migrated:
        statement = SQL("COPY {} FROM STDIN").format(_with_columns(table, tables[table]))
        with (
            open_member(archive, f"tables/{table}") as stored,
            connection.connection.cursor().copy(statement) as rows,
        ):
            shutil.copyfileobj(stored, rows, CHUNK_BYTES)
        for column, last_id in tables[table].items():
            if last_id is not None:
                query = "SELECT setval(pg_get_serial_sequence(quote_ident(%s), %s), %s)"
                _execute(query, table, column, last_id)
    connection.check_constraints()


def _own_tables() -> list[str]:
    if "django_migrations" not in connection.introspection.table_names():
        return []
    return [table for (table,) in _execute(_OWN_TABLES)]


def _with_columns(table: str, columns: dict[str, Any]) -> Composable:
    return SQL("{} ({})").format(Identifier(table), SQL(", ").join(map(Identifier, columns)))


def _execute(statement: str | Composable, *parameters: Any) -> Any:
    connection.ensure_connection()
    return connection.connection.execute(statement, parameters or None)
