from contextlib import contextmanager

import pytest

from games.models import Game
from games.records.imports import batches, clearing, correcting, jobs, staging
from tests.support.clubs import TestClub
from tests.support.people import Person
from tests.support.weekly import Uploader


@pytest.fixture
def league(db):
    club = TestClub()
    return Uploader(club.organiser, club)


@pytest.fixture
def own(db):
    return Uploader(Person("keeper"))


@pytest.fixture(params=["league", "own"])
def either(request, db):
    return request.getfixturevalue(request.param)


@pytest.fixture
def in_steps(monkeypatch):
    """Every file goes to a worker, which writes a game a step and one correction with the rest."""
    monkeypatch.setattr(jobs, "SMALL_BYTES", 0)
    monkeypatch.setattr(staging, "ROWS_A_STEP", 1)
    monkeypatch.setattr(clearing, "ROWS_A_STEP", 1)
    monkeypatch.setattr(correcting, "WITH_THE_REST", 1)


@pytest.fixture
def meanwhile(monkeypatch, in_steps):
    """Have something happen once, between two steps, when a worker has written some games."""

    def arrange(happen, games=2):
        step, waiting = batches.step, [happen]

        @contextmanager
        def step_and_then(batch, destination):
            with step(batch, destination):
                yield
            if waiting and Game.with_hidden.filter(batch=batch.id).count() >= games:
                waiting.pop()()

        monkeypatch.setattr(batches, "step", step_and_then)

    return arrange
