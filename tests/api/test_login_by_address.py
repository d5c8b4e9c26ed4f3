import pytest

from players import accounts, emails
from players.models import User
from tests.support.cookies import Browser
from tests.support.people import PASSWORD, Caller

ADDRESS = "family@example.org"
OTHER_PASSWORD = "spades-are-trumps"

pytestmark = pytest.mark.django_db


def account(username, password=PASSWORD, address=ADDRESS):
    user = accounts.register(username, password, email=address)
    user.confirmed_email = address
    user.save()
    return user


def log_in(username=ADDRESS, password=PASSWORD):
    return Caller().post("auth/login/", {"username": username, "password": password})


def reached(username=ADDRESS, password=PASSWORD):
    return log_in(username, password).ok()["player"]["username"]


@pytest.mark.parametrize("page", ["/admin/login/", "/clubs/login/"])
def test_a_confirmed_address_works_on_every_form(page):
    address = f"{'a' * 60}@{'b' * 60}.{'c' * 60}.org"
    account("ana", address=address)
    User.objects.update(is_staff=True)
    browser = Browser()
    assert browser.submit(page, username=address.upper(), password=PASSWORD).status_code == 302
    assert browser.username == reached(address) == "ana"


def test_an_unconfirmed_or_replaced_address_does_not_work():
    accounts.register("bart", PASSWORD, email=ADDRESS)
    emails.set_email(account("ana"), "new@example.org")
    account("cis")
    User.objects.filter(username="cis").update(email="set-by-the-admin@example.org")
    for address in (ADDRESS, "new@example.org"):
        assert log_in(address).refusal == (401, "invalid_credentials")


def test_the_password_tells_apart_those_who_share_an_address():
    account("ana")
    account("bart", OTHER_PASSWORD)
    assert {reached(password=OTHER_PASSWORD) for _ in range(11)} == {"bart"}
    assert reached() == "ana"


def test_a_shared_address_and_password_ask_for_the_username():
    account("ana")
    account("bart")
    answer = log_in()
    assert (answer.status, "Use your username" in answer.error["detail"]) == (401, True)


def test_a_username_that_is_someone_elses_address_shuts_out_neither():
    account("ana")
    squatter = accounts.register(ADDRESS, OTHER_PASSWORD)
    assert (reached(), reached(password=OTHER_PASSWORD)) == ("ana", ADDRESS)
    accounts.change_password(squatter, PASSWORD)
    assert reached() == ADDRESS


@pytest.mark.parametrize("family", [["ana"], ["ana", "bart"]])
def test_address_and_username_share_one_lockout(family):
    for name in family:
        account(name, PASSWORD if name == "ana" else OTHER_PASSWORD)
    guesses = [log_in(("ana", ADDRESS)[number % 2], "wrong").status for number in range(10)]
    assert guesses == [401] * 9 + [429]
    assert (log_in().refusal, log_in("ana").status) == ((429, "locked_out"), 429)


def test_one_locked_account_does_not_lock_the_family_out():
    account("ana")
    account("bart", OTHER_PASSWORD)
    for _ in range(10):
        log_in("ana", "wrong")
    assert reached(password=OTHER_PASSWORD) == "bart"
