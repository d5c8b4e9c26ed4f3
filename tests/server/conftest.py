import socket

import pytest

from tests.support.servers import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """The embedded server, shared by a module's tests."""
    with Server(tmp_path_factory.mktemp("server")).migrated() as running:
        yield running


@pytest.fixture
def closed_port():
    """A port that is ours and refuses every connection."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]
