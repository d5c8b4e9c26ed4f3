"""Cached SQL for the few ORM statements that every move runs.

Django builds a query's SQL anew each time, which costs several times what running it does.
This uses the compiler's private `klass_info`; tests/online/test_prepared.py checks the results.
A round trip to PostgreSQL costs more still, so statements can share one.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache
from inspect import signature
from itertools import groupby
from typing import Any, Generic, TypeVar
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connections, models
from django.db.models.base import ModelState
from django.db.models.query import ModelIterable

T = TypeVar("T")

_FIELD_FOR_TYPE: dict[type, Any] = {UUID: models.UUIDField(), datetime: models.DateTimeField()}


class _Placeholder(models.Expression):
    """A query parameter whose value is filled in each time the query runs."""

    def __init__(self, index: int) -> None:
        super().__init__(models.Field())
        self.index = index

    def as_sql(self, compiler: Any, connection: Any) -> Any:
        return "%s", [self]


@dataclass
class _Compiled:
    sql: str
    parameters: Sequence[Any]
    compiler: Any
    converters: Any
    build: Callable[[Sequence[Any]], Any]


@dataclass
class Statement(Generic[T]):
    sql: str
    parameters: list[Any]
    query: _Compiled | None = None
    rows: list[T] = field(default_factory=list)
    """A query's result, once it has run."""

    def _fetch(self, cursor: Any) -> None:
        if query := self.query:
            rows = query.compiler.apply_converters(cursor.fetchall(), query.converters)
            self.rows = list(map(query.build, rows))


def run_together(*statements: Statement[Any]) -> None:
    """Run them in order. Each sees what was committed before it began, as if it were sent alone."""
    if not statements:
        return
    db = connections[DEFAULT_DB_ALIAS]
    with db.cursor() as cursor:
        # Only a text with its values filled in may hold several statements.
        if db.vendor == "postgresql" and not db.features.uses_server_side_binding:  # type: ignore[attr-defined]
            parameters = [value for each in statements for value in each.parameters]
            cursor.execute("; ".join(each.sql for each in statements), parameters)
            for statement in statements:
                statement._fetch(cursor)
                cursor.nextset()
        else:
            for statement in statements:
                cursor.execute(statement.sql, statement.parameters)
                statement._fetch(cursor)


class Prepared(Generic[T]):
    """Decorates a function that makes a queryset, of models or of `values_list` tuples.

    The function runs once for each connection, with placeholders for its arguments, so it may
    use them only as filter values. Calling the decorated function returns a list of rows.
    """

    def __init__(self, make: Callable[..., "models.QuerySet[Any, T]"]) -> None:
        self._make = make

    def __call__(self, *values: Any) -> list[T]:
        run_together(statement := self.statement(*values))
        return statement.rows

    def statement(self, *values: Any) -> Statement[T]:
        db = connections[DEFAULT_DB_ALIAS]
        # The cache is kept on the connection, because a compiler is bound to one connection and
        # each thread has its own.
        known = vars(db).setdefault("prepared_queries", {})
        if (query := known.get(self)) is None:
            query = known[self] = self._compile(db)
        parameters = [
            _to_db_value(values[each.index], db) if isinstance(each, _Placeholder) else each
            for each in query.parameters
        ]
        return Statement(query.sql, parameters, query)

    def _compile(self, db: Any) -> _Compiled:
        rows: Any = self._make(*map(_Placeholder, range(len(signature(self._make).parameters))))
        compiler = rows.query.get_compiler(connection=db)
        sql, parameters = compiler.as_sql()
        converters = compiler.get_converters([column for column, *_ in compiler.select])
        is_of_models = rows._iterable_class is ModelIterable
        build = _model_builder(compiler.klass_info, compiler.select) if is_of_models else tuple
        return _Compiled(sql, parameters, compiler, converters, build)


def _to_db_value(value: Any, db: Any) -> Any:
    field = _FIELD_FOR_TYPE.get(type(value))
    return field.get_db_prep_value(value, db) if field else value


def _model_builder(info: dict[str, Any], select: Sequence[Any]) -> Callable[[Sequence[Any]], Any]:
    """It fills an instance as unpickling does, since `Model.__init__` sets each field in Python."""
    model, own = info["model"], slice(info["select_fields"][0], info["select_fields"][-1] + 1)
    names = [column.target.attname for column, *_ in select[own]]
    key = own.start + names.index(model._meta.pk.attname)
    related = [(each, _model_builder(each, select)) for each in info.get("related_klass_infos", ())]

    def build(row: Sequence[Any]) -> Any:
        if row[key] is None:
            return None
        instance, state = object.__new__(model), ModelState()
        state.db, state.adding = DEFAULT_DB_ALIAS, False
        vars(instance).update(zip(names, row[own], strict=True), _state=state)
        for relation, build_other in related:
            relation["local_setter"](instance, other := build_other(row))
            if other is not None:
                relation["remote_setter"](other, instance)
        return instance

    return build


def inserting(*rows: models.Model) -> list[Statement[None]]:
    """Insert rows without signals. Their ids are not read back."""
    db = connections[DEFAULT_DB_ALIAS]
    statements: list[Statement[None]] = []
    for model, group in groupby(rows, type):
        start, marks, fields = _insert_statement(model)
        stored = [_stored_values(row, fields, db) for row in group]
        sql = start + ", ".join([marks] * len(stored))
        statements.append(Statement(sql, [value for row in stored for value in row]))
    return statements


def updating(row: models.Model, names: tuple[str, ...]) -> Statement[None]:
    """Like `save(update_fields=names)`, without signals."""
    sql, fields = _update_statement(type(row), names)
    return Statement(sql, _stored_values(row, fields, connections[DEFAULT_DB_ALIAS]))


def _stored_values(row: models.Model, fields: Sequence[Any], db: Any) -> list[Any]:
    return [field.get_db_prep_save(getattr(row, field.attname), db) for field in fields]


@cache
def _insert_statement(model: Any) -> tuple[str, str, list[Any]]:
    fields = [field for field in model._meta.concrete_fields if not field.primary_key]
    columns = ", ".join(f'"{field.column}"' for field in fields)
    marks = ", ".join(["%s"] * len(fields))
    return f'INSERT INTO "{model._meta.db_table}" ({columns}) VALUES ', f"({marks})", fields


@cache
def _update_statement(model: Any, names: tuple[str, ...]) -> tuple[str, list[Any]]:
    fields, key = [model._meta.get_field(name) for name in names], model._meta.pk
    changes = ", ".join(f'"{field.column}" = %s' for field in fields)
    return f'UPDATE "{model._meta.db_table}" SET {changes} WHERE "{key.column}" = %s', [
        *fields,
        key,
    ]
