from contextlib import ExitStack

import pytest

from tests.push.sending import subscribe
from tests.support.people import Person
from tests.support.push_service import PushService
from tests.support.tables import TestTable


@pytest.fixture
def new_service(settings):
    """Starts a push service that the server is allowed to send to."""
    with ExitStack() as running:

        def start():
            service = running.enter_context(PushService())
            settings.PUSH_ORIGINS = [*settings.PUSH_ORIGINS, service.origin]
            return service

        yield start


@pytest.fixture
def service(new_service):
    return new_service()


@pytest.fixture
def game(ana, bart, stack_deck):
    """Ana is to bid, with a day on the clock. It starts before she has a device."""
    stack_deck((["9H AS", "4H QH", "2C 3D"], "7D"))
    people = [ana, bart, Person("cis")]
    return TestTable(people, turn_seconds=86400, sequence="down", max_cards=2, blind=False)


@pytest.fixture
def phone(ana, service, game):
    return subscribe(ana, service)
