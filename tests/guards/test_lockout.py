import logging
from datetime import timedelta

from axes.models import AccessAttempt
from django.db.models import F

from ohhell.logs import DiscreetFormatter
from players.models import User
from tests.support.people import PASSWORD, Caller


def log_in(username="ana", password=PASSWORD, address="127.0.0.1"):
    return Caller(address=address).post("auth/login/", {"username": username, "password": password})


def guess(times):
    return [log_in(("ana", "ANA")[number % 2], f"guess {number}") for number in range(times)]


def test_ten_wrong_passwords_lock_out_that_name_at_that_address(ana, bart):
    assert [answer.status for answer in guess(10)] == [401] * 9 + [429]
    locked = log_in()
    assert locked.refusal == (429, "locked_out")
    assert 800 < int(locked.headers["Retry-After"]) <= 900
    assert (log_in("bart").status, log_in(address="127.0.0.2").status) == (200, 200)
    assert ana.get("me/").status == 200


def test_a_lockout_passes(ana):
    guess(10)
    AccessAttempt.objects.update(attempt_time=F("attempt_time") - timedelta(minutes=15))
    assert log_in().status == 200


def test_logging_in_wipes_the_typos(ana):
    for _ in range(2):
        guess(9)
        assert log_in().status == 200


def test_a_stolen_token_cannot_be_used_to_guess_the_password(ana):
    answers = [ana.post("me/delete/", {"password": f"guess {number}"}) for number in range(10)]
    assert answers[-1].refusal == (429, "locked_out")
    assert ana.post("me/delete/", {"password": PASSWORD}).status == 429


def test_the_admin_shares_the_lockout_and_stores_no_guess(db, client):
    User.objects.create_superuser("ana", password=PASSWORD)
    guess(5)
    for _ in range(5):
        client.post("/admin/login/", {"username": "ana", "password": "nearly-right"})
    page = client.post("/admin/login/", {"username": "ana", "password": PASSWORD})
    assert (page.status_code, "Too many wrong passwords" in page.text) == (429, True)
    assert "nearly-right" not in str(AccessAttempt.objects.values_list())


def test_a_log_line_keeps_the_game_and_loses_tokens_and_cards(ana):
    game = "game=00000000-0000-4000-8000-00000000002c"
    text = f"{game} Bearer {ana.token} ?ticket=abc:def hands=['AS', '2C']"
    line = DiscreetFormatter().format(logging.makeLogRecord({"msg": text}))
    assert line.endswith(f"{game} Bearer [secret] ?ticket=[secret] hands=['??', '??']")
