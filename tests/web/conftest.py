import pytest

from tests.support.browser import chromium
from tests.support.servers import Server
from tests.web.visitors import DESKTOP, Friends, Visitor


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    # Together, the tests make more accounts than one address may in an hour.
    settings = {"DJANGO_SETTINGS_MODULE": "tests.web.settings", "OHHELL_THROTTLE": "off"}
    with Server(folder, **settings).migrated() as running:
        yield running


@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def visit(browser, server):
    visitors = []

    def new(screen=DESKTOP, **options):
        visitors.append(Visitor(browser, server.url, **screen, **options))
        return visitors[-1]

    yield new
    errors = [error for visitor in visitors for error in visitor.errors]
    for visitor in visitors:
        visitor.context.close()
    assert errors == []


@pytest.fixture
def invite(server):
    tables = []

    def new(host, **settings):
        tables.append(Friends(server, host, **settings))
        return tables[-1]

    yield new
    for friends in tables:
        for client in friends.clients:
            client.close()
