from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.push.delivery import next_due, prepare
from ohhell import trial_mail
from ohhell.status import parts
from players.mail import Kind, queue_mail, send_due_mail
from players.outcomes import Activity, record_failure, record_success
from tests.push.sending import subscribe
from tests.support.push_service import PushService

TEST_MAIL = ("server/test-mail/", {"email": "boss@example.org"})


@pytest.fixture
def waiting_mail(ana):
    ana.user.email = "ana@example.org"
    ana.user.save()
    queue_mail(ana.user, Kind.CONFIRM_EMAIL)


def test_mail_that_only_goes_to_the_log_is_not_set_up(boss, states, settings, waiting_mail):
    settings.EMAIL_BACKEND = "django.core.mail.backends.console.EmailBackend"
    send_due_mail()
    assert "Set EMAIL_URL" in boss.post(*TEST_MAIL).error["detail"]
    assert states("mail") == ["off"]


def test_mail_is_well_once_one_was_accepted(states, waiting_mail):
    assert states("mail") == ["unknown"]
    send_due_mail()
    assert states("mail") == ["ok"]


def test_a_hanging_mail_server_is_a_problem_until_a_test_mail_gets_through(
    boss, states, settings, hanging_port, monkeypatch, mailoutbox
):
    working = settings.EMAIL_BACKEND
    monkeypatch.setattr(trial_mail, "TIMEOUT", 0.05)
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", hanging_port
    assert "did not answer" in boss.post(*TEST_MAIL).error["detail"]
    assert states("mail") == ["problem"]
    settings.EMAIL_BACKEND = working
    assert boss.post(*TEST_MAIL).status == 204
    assert (states("mail"), mailoutbox[0].to) == (["ok"], ["boss@example.org"])


def test_mail_that_nobody_sends_is_a_problem_except_just_after_a_start(
    states, waiting_mail, time_machine, monkeypatch
):
    record_success(Activity.MAIL)
    time_machine.move_to(timezone.now() + timedelta(minutes=6))
    assert states("mail") == ["problem"]
    monkeypatch.setattr(parts, "STARTED_AT", timezone.now())
    assert states("mail") == ["ok"]


def test_a_repeated_outcome_is_written_once_and_a_changed_one_at_once(db):
    with CaptureQueriesContext(connection) as queries:
        for _ in range(3):
            record_success(Activity.MAIL)
        for _ in range(3):
            record_failure(Activity.MAIL, "TimeoutError")
        record_success(Activity.MAIL)
    assert sum(not query["sql"].startswith("SELECT") for query in queries) == 3


def test_a_failing_push_service_is_named_whatever_the_others_do(ana, status, states, settings):
    def send_one():
        ana.post("me/push/test/").ok()
        delivery = prepare(next_due())
        delivery.send()
        delivery.record()

    assert states("push") == ["off"]
    with PushService() as service:
        settings.PUSH_ORIGINS = [service.origin]
        phone = subscribe(ana, service)
        assert states("push") == ["unknown"]
        phone.refuse(503)
        send_one()
        record_success(Activity.PUSH, "mozilla")
        assert states("push") == ["problem"]
        assert service.origin in status()["push"]["summary"]
        assert "HTTP 503" in status()["push"]["summary"]
        send_one()
    assert states("push") == ["ok"]
