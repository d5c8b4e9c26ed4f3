from dataclasses import replace
from functools import partial

import pytest
from django.test import RequestFactory

from games.join_codes import ALPHABET, LENGTH
from ohhell.guards import rates
from ohhell.guards.addresses import client_address
from tests.support.people import PASSWORD, Caller
from tests.support.races import race
from tests.support.tables import TestTable


def test_a_club_of_sixty_on_one_wifi_meets_no_limit(db):
    club = []
    for number in range(60):
        account = {"username": f"member{number}", "password": PASSWORD}
        Caller().post("auth/register/", {**account, "email": f"m{number}@example.org"}).ok()
        assert Caller().post("auth/login/", {**account, "password": "a typo"}).status == 401
        club.append(Caller(Caller().post("auth/login/", account).ok()["token"]))
    for first in range(0, 60, 5):
        TestTable(club[first : first + 5]).step()
    # The rest of the minute: everyone looks at the table twice a second.
    for _ in range(60 * 2 * 60):
        rates.ADDRESS_REQUESTS.count("127.0.0.1")
    assert club[0].get("me/").status == 200


@pytest.mark.parametrize(
    ("rate", "method", "route", "body"),
    [
        ("ACCOUNT_REQUESTS", "GET", "me/", None),
        ("ACCOUNT_NEW_GAMES", "POST", "games/", {"seats": 3}),
        ("ACCOUNT_JOINS", "POST", "games/join/", {"code": "GUESS"}),
        ("ADDRESS_REQUESTS", "GET", "me/", None),
        ("ADDRESS_JOINS", "POST", "games/join/", {"code": "GUESS"}),
        ("ADDRESS_LOGINS", "POST", "auth/login/", {"username": "ana", "password": PASSWORD}),
        ("ADDRESS_MAILS", "POST", "auth/password/forgot/", {"email": "ana@example.org"}),
    ],
)
def test_a_limit_refuses_only_its_caller_and_only_until_the_time_it_names(
    ana, bart, lower, guards_on, rate, method, route, body
):
    lower(rate)
    *allowed, refused = (ana.send(method, route, body) for _ in range(3))
    assert 429 not in [answer.status for answer in allowed]
    assert refused.refusal == (429, "throttled")
    other = bart if rate.startswith("ACCOUNT") else Caller(bart.token, "127.0.0.2")
    assert other.send(method, route, body).status != 429
    guards_on.now += int(refused.headers["Retry-After"]) - 1
    assert ana.send(method, route, body).status == 429
    guards_on.now += 1
    assert ana.send(method, route, body).status != 429


def test_one_mailbox_cannot_be_flooded_from_many_addresses(db, lower):
    lower("RECIPIENT_MAILS")
    callers = [Caller(address=f"127.0.0.{number}") for number in (1, 2, 3)]
    answers = [
        caller.post("auth/password/forgot/", {"email": "a@example.org"}) for caller in callers
    ]
    assert [answer.status for answer in answers] == [204, 204, 429]


def test_throttle_off_lifts_limits_and_caps(ana, lower, settings):
    lower("ACCOUNT_REQUESTS")
    settings.THROTTLE, settings.OPEN_GAMES_PER_ACCOUNT = False, 1
    assert [ana.post("games/", {"seats": 3}).status for _ in range(3)] == [201] * 3


def test_a_forged_header_does_not_change_the_address(anonymous, lower):
    lower("ADDRESS_REQUESTS")
    answers = [
        anonymous.get("rules/", headers={"X-Forwarded-For": f"127.0.1.{n}"}) for n in range(3)
    ]
    assert answers[-1].status == 429


@pytest.mark.parametrize(
    ("proxies", "peer", "forwarded", "address"),
    [
        (1, "127.0.0.1", "192.0.2.9, 192.0.2.1", "192.0.2.1"),
        (2, "127.0.0.1", "192.0.2.9, 192.0.2.1", "192.0.2.9"),
        (1, "127.0.0.1", "nonsense", "127.0.0.1"),
        (3, "127.0.0.1", "", "127.0.0.1"),
        (0, "2001:db8:0:1:a:b:c:d", "", "2001:db8:0:1::"),
        (0, "::ffff:192.0.2.1", "", "192.0.2.1"),
    ],
)
def test_the_address_is_the_nearest_untrusted_hop(settings, proxies, peer, forwarded, address):
    settings.PROXIES = proxies
    request = RequestFactory().get("/", REMOTE_ADDR=peer, HTTP_X_FORWARDED_FOR=forwarded)
    assert client_address(request) == address


def test_a_join_code_is_out_of_reach_at_the_allowed_rate():
    guesses_a_year = rates.ADDRESS_JOINS.limit * 365 * 24 * 3600 / rates.ADDRESS_JOINS.seconds
    open_tables = 10_000
    assert len(ALPHABET) ** LENGTH / open_tables / guesses_a_year > 1000


def test_open_games_are_capped_for_creating_and_joining(ana, bart, settings):
    settings.OPEN_GAMES_PER_ACCOUNT = 2
    first, _ = TestTable([ana], seats=3), TestTable([ana], bots=2)
    invitation = {"code": TestTable([bart], seats=3).code}
    assert ana.post("games/", {"seats": 3}).refusal == (409, "too_many_games")
    assert ana.post("games/join/", invitation).refusal == (409, "too_many_games")
    assert ana.post("games/join/", {"code": first.code}).status == 200
    ana.post(f"{first.path}cancel/").ok()
    assert ana.post("games/join/", invitation).status == 200


@pytest.mark.django_db(transaction=True)
def test_racing_requests_cannot_pass_the_cap(ana, settings):
    settings.OPEN_GAMES_PER_ACCOUNT = 2
    answers = race(*(partial(Caller(ana.token).post, "games/", {"seats": 3}) for _ in range(5)))
    assert sorted(answer.status for answer in answers) == [201, 201, 409, 409, 409]


@pytest.mark.parametrize("rate", ["ADDRESS_REGISTRATIONS", "RECIPIENT_MAILS"])
def test_only_registrations_that_go_through_count(anonymous, lower, rate):
    lower(rate)
    accounts = [
        {"username": f"user{number}", "password": password, "email": "ana@example.org"}
        for number, password in enumerate(["short"] * 3 + [PASSWORD] * 3)
    ]
    answers = [anonymous.post("auth/register/", account).status for account in accounts]
    assert answers == [400, 400, 400, 201, 201, 429]


def test_a_batched_rate_is_exact_in_one_process_and_starts_anew_in_each_window(guards_on):
    rate = replace(rates.ACCOUNT_REQUESTS)
    for _ in range(2):
        assert [rate.add("ana", 1) for _ in range(100)] == list(range(1, 101))
        assert rate.add("bart", 1) == 1
        guards_on.now += rate.seconds
