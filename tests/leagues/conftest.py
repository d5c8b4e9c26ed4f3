import pytest
from django.test import Client

from tests.leagues.family import Family
from tests.leagues.stale_standings import standings_are_never_stale  # noqa: F401
from tests.support.clubs import TestClub


@pytest.fixture
def club(db):
    return TestClub()


@pytest.fixture
def organiser(club):
    """A browser session of the club's organiser."""
    client = Client()
    client.force_login(club.organiser.user)
    return client


@pytest.fixture
def family(db):
    return Family()
