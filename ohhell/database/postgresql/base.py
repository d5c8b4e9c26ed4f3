"""PostgreSQL without session state, so that it works through a pooler in transaction mode."""

import time
from collections.abc import Callable
from threading import Event
from typing import Any

import psycopg
from django.db import transaction
from django.db.backends.postgresql import base
from django.db.backends.utils import debug_transaction  # type: ignore[attr-defined]
from django.dispatch import Signal

from ohhell.database.waits import is_lone_write, lock_wait

# Frees the game that a vanished or frozen process had locked.
IDLE_SECONDS = 30
# A connection that a firewall has forgotten shows nothing, so it is asked again after this long.
TRUST_SECONDS = 10

frozen = Event()
"""Set while the database is known not to answer. `ohhell.server.database_watch` keeps it."""
connected = Signal()
"""Sent with `database` before its first query. Django's own signal comes after the set-up, whose
query can hang: a pooler grants a connection while PostgreSQL is frozen."""


class DatabaseWrapper(base.DatabaseWrapper):
    is_probe = False
    """The watch's own connection, which opens while frozen too."""
    health_check_done: bool
    _trusted_until = 0.0

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.execute_wrappers.append(self._write_in_a_transaction)

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        if frozen.is_set() and not self.is_probe:
            raise psycopg.OperationalError("PostgreSQL has stopped answering.")
        return super().get_new_connection(conn_params)

    def init_connection_state(self) -> None:
        connected.send(type(self), database=self)
        # The watch has no limit on its wait for this, and its probe needs no time zone.
        if not self.is_probe:
            super().init_connection_state()

    def close_if_health_check_failed(self) -> None:
        """Django's check before each request's first query, mostly without its round trip."""
        if self.health_check_done or self.connection is None:
            return
        if time.monotonic() < self._trusted_until and self._is_still_open():
            self.health_check_done = True
        else:
            super().close_if_health_check_failed()
            self._trusted_until = time.monotonic() + TRUST_SECONDS

    def _is_still_open(self) -> bool:
        try:
            # Neither read waits. A server that hangs up says why first.
            self.connection.pgconn.consume_input()
            self.connection.pgconn.consume_input()
        except psycopg.OperationalError:
            return False
        return True

    def _start_transaction_under_autocommit(self) -> None:
        """Django calls this to begin an atomic block. The limits cost no round trip of their own.

        A pooler refuses them as connection options, and would hand a session's to other clients.
        """
        with self.wrap_database_errors, debug_transaction(self, "BEGIN"):
            self.connection.execute(
                f"BEGIN; SET LOCAL lock_timeout = {round(lock_wait().postgresql * 1000)}; "
                f"SET LOCAL idle_in_transaction_session_timeout = {IDLE_SECONDS * 1000}"
            )

    def _write_in_a_transaction(self, execute: Callable[..., Any], sql: Any, *rest: Any) -> Any:
        """Only a transaction has the limits, so a lone write gets one."""
        if not is_lone_write(self, sql):
            return execute(sql, *rest)
        with transaction.atomic(self.alias):
            return execute(sql, *rest)
