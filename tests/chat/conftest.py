import pytest

from tests.support.people import Person
from tests.support.tables import TestTable


@pytest.fixture
def cis(db):
    return Person("cis")


@pytest.fixture
def friends(ana, bart, cis):
    """A private game of one round, in play."""
    return TestTable([ana, bart, cis], sequence="up", max_cards=1, blind=False)


@pytest.fixture
def waiting(ana, bart):
    return TestTable([ana, bart], seats=4)
