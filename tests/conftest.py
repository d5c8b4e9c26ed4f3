import pytest

pytest.register_assert_rewrite("tests.support")

from games.online import dealing  # noqa: E402
from games.rules import Deal  # noqa: E402
from tests.support.clock import Clock  # noqa: E402
from tests.support.people import Caller, Person  # noqa: E402
from tests.support.saved_fields import watch_saved_fields  # noqa: E402
from tests.support.tables import TestTable  # noqa: E402


def opens_a_browser(test):
    """Whether it uses the `browser` fixture or calls a launcher of `tests.support.browser`."""
    names_used = test.function.__code__.co_names
    return "browser" in test.fixturenames or bool({"chromium", "chromium_page"} & {*names_used})


def pytest_itemcollected(item):
    if opens_a_browser(item):
        item.add_marker(pytest.mark.slow)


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
