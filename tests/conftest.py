import gc
import os
import signal
from collections import Counter

import pytest
from django.conf import settings

pytest.register_assert_rewrite("tests.support", "tests.production.games", "tests.production.manual")

from games.online import dealing  # noqa: E402
from games.rules import Deal  # noqa: E402
from games.signals import players_alerted  # noqa: E402
from ohhell.transfer.static_files import StaticFilesMiddleware  # noqa: E402
from tests.support.clock import Clock  # noqa: E402
from tests.support.people import Caller, Person  # noqa: E402
from tests.support.processes import explain  # noqa: E402
from tests.support.saved_fields import watch_saved_fields  # noqa: E402
from tests.support.tables import TestTable  # noqa: E402

# Long for their number of tests. One that began last would leave the other workers idle.
LONG_FILES = (
    "tests/drill/test_drill.py",
    "tests/foreign/test_kotlin.py",
    "tests/foreign/test_schemathesis.py",
    "tests/server/test_serve_workers.py",
    "tests/server/test_wheel.py",
    "tests/web/test_two_phones_on_a_bad_line.py",
)


def pytest_configure():
    gc.set_threshold(20_000)
    # Or numpy starts a thread for each core in every process, and each spins for a while.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # A shell makes a background job ignore Ctrl-C. The processes that tests start would inherit
    # that, and some tests stop them with it.
    signal.signal(signal.SIGINT, signal.default_int_handler)


def opens_a_browser(test):
    """Whether it uses the `browser` fixture or calls a launcher of `tests.support.browser`."""
    names_used = test.function.__code__.co_names
    return "browser" in test.fixturenames or bool({"chromium", "chromium_page"} & {*names_used})


def uses_the_database(test):
    fixtures = {"db", "transactional_db"} & {*test.fixturenames}
    return bool(fixtures or test.get_closest_marker("django_db"))


def pytest_itemcollected(item):
    if opens_a_browser(item):
        item.add_marker(pytest.mark.slow)
        # Its server has a database of its own.
        if not uses_the_database(item):
            item.add_marker(pytest.mark.standalone)


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    """Have the workers take the long files first, and then those with the most tests."""
    if hasattr(config, "workerinput"):
        tests_in = Counter(item.path for item in items)
        items.sort(key=lambda item: (not item.nodeid.startswith(LONG_FILES), -tests_in[item.path]))


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_makereport(call):
    if call.excinfo:
        explain(call.excinfo.value)


def pytest_collection_finish():
    """Keep the garbage collector from walking every module and test, over and over."""
    gc.collect()
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def static_files_are_listed_once():
    """Each test client loads the middleware anew, which took as long as its requests did."""
    add_files, files = StaticFilesMiddleware.add_files_from_finders, StaticFilesMiddleware().files

    def add_files_once(middleware):
        if settings.STATICFILES_DIRS:
            add_files(middleware)
        else:
            middleware.files = files

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(StaticFilesMiddleware, "add_files_from_finders", add_files_once)
        yield


@pytest.fixture(autouse=True)
def every_changed_field_is_saved(monkeypatch):
    watch_saved_fields(monkeypatch)


@pytest.fixture
def anonymous(db):
    return Caller()


@pytest.fixture
def ana(db):
    return Person("ana")


@pytest.fixture
def bart(db):
    return Person("bart")


@pytest.fixture
def outsider(db):
    return Person("outsider")


@pytest.fixture
def stack_deck(monkeypatch):
    """Fix the next deals, each as (hands, trump card). The last seat deals first, so 0 starts."""

    def stack(*deals):
        waiting, shuffled = list(deals), dealing.deal

        def deal(*, dealer, **size):
            if not waiting:
                return shuffled(dealer=dealer, **size)
            hands, trump_card = waiting.pop(0)
            return Deal(dealer, tuple(tuple(hand.split()) for hand in hands), trump_card)

        monkeypatch.setattr(dealing, "deal", deal)
        monkeypatch.setattr(dealing, "draw_dealer", lambda seats: seats - 1)

    return stack


@pytest.fixture
def table(db, stack_deck):
    """Three people, about to bid on two cards with diamonds trump. A round of one follows."""
    stack_deck((["9H AS", "4H QH", "2C 3D"], "7D"))
    return TestTable(3, sequence="down", max_cards=2, blind=False)


@pytest.fixture
def clock(db, time_machine):
    return Clock(time_machine)


@pytest.fixture
def alerts():
    """The alerts that are sent during the test, in order."""
    sent = []

    def collect(alerts, **_):
        sent.extend(alerts)

    players_alerted.connect(collect)
    yield sent
    players_alerted.disconnect(collect)
