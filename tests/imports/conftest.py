import pytest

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
