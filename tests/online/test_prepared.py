"""`games.prepared` uses Django's internals, so it is held to what the plain ORM does."""

import ast
from datetime import timedelta
from importlib import import_module
from inspect import signature
from itertools import product
from uuid import uuid4

import pytest
from django.db import connection, transaction
from django.db.models import Model
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from knox.models import AuthToken

from games.models import Bid, Event, EventType, Game, PlayedCard, Trick
from games.prepared import Prepared, inserting, run_together, updating
from tests.support.processes import ROOT
from tests.support.tables import TestTable


def prepared_queries():
    """Every function with the decorator. One that is not at a module's top level is an error."""
    for package in ("games", "ohhell", "players"):
        for file in sorted((ROOT / package).rglob("*.py")):
            if "Prepared" not in (source := file.read_text("utf-8")):
                continue
            module = import_module(".".join(file.relative_to(ROOT).with_suffix("").parts))
            for node in ast.walk(ast.parse(source)):
                decorators = map(ast.unparse, getattr(node, "decorator_list", []))
                if any(decorator.endswith("Prepared") for decorator in decorators):
                    yield pytest.param(getattr(module, node.name), id=node.name)


QUERIES = list(prepared_queries())


@pytest.fixture
def playing(db):
    """Two people and a bot, after the first bid of the second round, beside another game."""
    TestTable(3)
    table = TestTable(2, bots=1, turn_seconds=60, sequence="down", max_cards=2, blind=False)
    table.play_until(lambda game: game.move_number == 10)
    return table


@pytest.fixture
def samples(playing):
    """Values to try, by the name of a query's parameter. The last of each matches no row."""
    now = timezone.now()
    TestTable(3, min_cards=2).play_until(lambda game: game.move_number == 5)
    return {
        "after": [0, 5, 10_000],
        "digest": [*AuthToken.objects.values_list("digest", flat=True)[:2], "unknown"],
        "game_id": [*Game.objects.values_list("id", flat=True), uuid4()],
        "now": [now, now + timedelta(days=10_000)],
        "number": [1, 2, 99],
    }


def contents(row, parents=()):
    """A row's values with their types, and the related objects that were fetched with it."""
    if not isinstance(row, Model):
        return repr(row)
    state = row._state
    values = {name: repr(value) for name, value in vars(row).items() if name != "_state"}
    related = {
        name: contents(other, (*parents, row))
        for name, other in state.fields_cache.items()
        if not any(other is parent for parent in parents)
    }
    return type(row).__name__, state.db, state.adding, values, related


def test_the_queries_are_found():
    assert QUERIES
    assert all(isinstance(query.values[0], Prepared) for query in QUERIES)


@pytest.mark.parametrize("query", QUERIES)
def test_a_prepared_query_gives_what_its_queryset_gives(query, samples):
    names = signature(query._make).parameters
    assert names.keys() <= samples.keys(), "Add values for the new parameter to `samples`."
    found_rows = set()
    for arguments in product(*(samples[name] for name in names)):
        queryset = query._make(*arguments)
        with CaptureQueriesContext(connection) as statements:
            expected, rows = list(map(contents, queryset)), list(map(contents, query(*arguments)))
        if not queryset.ordered:
            expected, rows = sorted(expected, key=repr), sorted(rows, key=repr)
        assert rows == expected, arguments
        plain, prepared = ("FOR NO KEY UPDATE" in each["sql"] for each in statements)
        assert prepared == plain, "Both lock their rows, or neither does."
        found_rows.add(bool(rows))
    assert found_rows == {True, False}, "`samples` must hold values that match rows, and others."


def stored_after(write, model):
    """The table as the driver reads it after `write`, which is then undone. Ids are left out."""
    columns = ", ".join(
        f'"{field.column}"' for field in model._meta.concrete_fields if not field.primary_key
    )
    with transaction.atomic(), connection.cursor() as cursor:
        write()
        cursor.execute(f'SELECT {columns} FROM "{model._meta.db_table}" ORDER BY id')
        rows = cursor.fetchall()
        transaction.set_rollback(True)
    return rows


@pytest.mark.parametrize("model", [Bid, Event, PlayedCard, Trick])
def test_insert_stores_what_bulk_create_stores(playing, model):
    rows = list(model.objects.order_by("id"))
    model.objects.all().delete()
    for row in rows:
        row.pk = None
    if model is Event:
        # Values as a move makes them, which are not yet what the database gives back.
        data = {"name": "Chloé '%s' 🂡", "bids": (1, None), "type": EventType.BID_MADE}
        at = timezone.now().astimezone(timezone.get_fixed_timezone(120))
        rows.append(Event(game=playing.game, seq=999, type=EventType.BID_MADE, data=data, at=at))

    stored = stored_after(lambda: run_together(*inserting(*rows)), model)
    assert len(stored) == len(rows) > 1
    assert stored == stored_after(lambda: model.objects.bulk_create(rows), model)


def test_inserting_nothing_runs_no_statement(db, django_assert_num_queries):
    with django_assert_num_queries(0):
        run_together(*inserting())


@pytest.mark.parametrize("only", [None, ("move_number", "last_trick")], ids=["all", "some"])
def test_update_stores_what_save_stores(playing, only):
    earlier = playing.game
    playing.finish()
    names = only or tuple(each.name for each in Game._meta.concrete_fields if not each.primary_key)

    stored = stored_after(lambda: run_together(updating(earlier, names)), Game)
    assert stored != stored_after(lambda: None, Game)
    assert stored == stored_after(lambda: earlier.save(update_fields=names), Game)


@Prepared
def _codes(game_id):
    return Game.objects.filter(id=game_id).values_list("join_code")


def test_statements_that_run_together_see_each_other_and_keep_their_own_rows(playing):
    game = playing.game
    before, game.join_code = game.join_code, "%s; '; --"
    first, second = _codes.statement(game.id), _codes.statement(game.id)
    nothing = _codes.statement(uuid4())
    run_together(first, updating(game, ("join_code",)), nothing, second)
    assert (first.rows, nothing.rows, second.rows) == ([(before,)], [], [(game.join_code,)])
