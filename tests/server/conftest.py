import pytest

from tests.support.servers import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """The embedded server, shared by a module's tests."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running
