import pytest

from tests.support.paper import PaperGame


@pytest.fixture
def paper(ana):
    return PaperGame(ana)
