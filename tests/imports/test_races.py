"""What others can do while an import runs, each on a connection of their own."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection

from games.models import Game, Import
from games.records.imports import importer, jobs, showing
from games.records.imports.destinations import Destination
from ohhell.account_deletion import imports as deleting
from players.models import Player
from tests.imports.workers import THREE, hidden_rows, imported
from tests.support.people import PASSWORD
from tests.support.races import race
from tests.support.weekly import FIRST, sheet

pytestmark = pytest.mark.django_db(transaction=True)


def elsewhere(call):
    """The result of a call that must get through while this thread stands still."""
    pool = ThreadPoolExecutor(1)
    try:
        return pool.submit(race, call).result(timeout=15)[0]
    finally:
        pool.shutdown(wait=False)


def test_no_lock_is_held_while_comparing_or_between_steps(either, meanwhile, monkeypatch):
    person, check, done = either.person, importer.check, []

    def carry_on():
        person.patch("me/", {"name": "Keeper"}).ok()
        person.post("games/", {"seats": 3}).ok()
        if either.club:
            either.club.play(Els=len(done), Otto=50)
        done.append(True)

    def check_and_wait(*arguments):
        assert not connection.in_atomic_block
        if not done:
            elsewhere(carry_on)
        check(*arguments)

    monkeypatch.setattr(importer, "check", check_and_wait)
    meanwhile(lambda: elsewhere(carry_on))
    assert (imported(either, THREE)["report"]["created"], len(done)) == (3, 2)


def test_two_imports_that_both_found_a_file_new_store_it_once(either, monkeypatch):
    both, show, waited = Barrier(2, timeout=15), showing.Storing._show, set()

    def show_together(storing, *arguments):
        if storing.job.id not in waited:
            waited.add(storing.job.id)
            both.wait()
        show(storing, *arguments)

    monkeypatch.setattr(showing.Storing, "_show", show_together)
    answers = race(lambda: either.send(THREE), lambda: either.send(THREE))
    assert sorted(each["report"]["created"] for each in answers) == [0, 3]
    jobs.run_due_imports()
    assert (len(either.games()), either.names(), hidden_rows()) == (3, ["Ana", "Bart", "Bob"], 0)


@pytest.mark.parametrize("stage", ["_stage", "_show"])
def test_a_deletion_and_two_imports_do_not_deadlock(own, in_steps, monkeypatch, caplog, stage):
    """The deletion holds the player when the first import wants them, and then takes imports."""
    if connection.vendor != "postgresql":
        pytest.skip("SQLite has one lock.")
    own.add_name("Ana")
    own.send(THREE), own.send(sheet(FIRST))
    arrived, wanted = Barrier(2, timeout=15), Barrier(2, timeout=15)
    go_on, lock, delete = (
        getattr(showing.Storing, stage),
        Destination.lock,
        deleting.delete_own_imports,
    )

    def lock_when_held(destination):
        monkeypatch.setattr(Destination, "lock", lock)
        arrived.wait(), wanted.wait()
        lock(destination)

    def arm(*arguments):
        monkeypatch.setattr(Destination, "lock", lock_when_held)
        return go_on(*arguments)

    def delete_account():
        arrived.wait()
        return own.person.post("me/delete/", {"password": PASSWORD}).status

    monkeypatch.setattr(showing.Storing, stage, arm)
    monkeypatch.setattr(
        deleting, "delete_own_imports", lambda player: (wanted.wait(), delete(player))
    )
    assert race(jobs.run_due_imports, delete_account) == [None, 204]
    jobs.run_due_imports()
    assert [model.with_hidden.count() for model in (Game, Import, Player)] == [0, 0, 1]
    assert not [record for record in caplog.records if record.levelname == "ERROR"]
