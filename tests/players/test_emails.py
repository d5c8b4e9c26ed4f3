from smtplib import SMTPRecipientsRefused

import pytest
from django.core.mail import EmailMessage
from django.test import Client

from players.mail import MAX_ATTEMPTS
from players.models import OutgoingMail, User
from tests.support.people import PASSWORD, Caller


def set_email(person, email, password=PASSWORD):
    return person.put("me/email/", {"email": email, "password": password})


def forgot(email="ana@example.org"):
    return Caller().post("auth/password/forgot/", {"email": email})


def reset(token, password="a-new-deal"):
    return Caller().post("auth/password/reset/", {"token": token, "new_password": password})


def test_an_address_counts_once_its_link_is_followed(anonymous, mailbox):
    account = {"username": "ana", "password": PASSWORD, "email": "ana@example.org"}
    ana = Caller(anonymous.post("auth/register/", account).ok()["token"])
    link, browser = mailbox.link(), Client(enforce_csrf_checks=True)
    assert browser.get(link).status_code == 200
    assert ana.get("me/").json["email_confirmed"] is False
    assert "is confirmed" in browser.post(link).text
    assert ana.get("me/").json["email_confirmed"] is True


def test_setting_an_address_takes_the_password(ana, mailbox):
    assert set_email(ana, "ana@example.org", "a guess").refusal == (400, "wrong_password")
    assert mailbox.fetch() == []


def test_an_address_cannot_smuggle_a_header(ana):
    assert set_email(ana, "ana@example.org\nBcc: x@example.org").refusal == (400, "invalid")


def test_a_link_confirms_only_the_address_it_was_sent_to(ana, anonymous, mailbox):
    set_email(ana, "ana@example.org").ok()
    token = mailbox.token()
    set_email(ana, "other@example.org").ok()
    assert anonymous.post("auth/confirm-email/", {"token": token}).refusal == (400, "invalid_token")


def test_a_confirmation_link_expires(ana, mailbox, clock):
    set_email(ana, "ana@example.org").ok()
    link = mailbox.link()
    clock.run(8 * 24 * 3600)
    assert "expired" in Client().post(link).text


def test_a_changed_address_is_unconfirmed_whoever_changed_it(ana, mailbox):
    mailbox.confirm(ana, "ana@example.org")
    User.objects.update(email="other@example.org")
    for email in ("ana@example.org", "other@example.org"):
        forgot(email).ok()
    assert (ana.get("me/").json["email_confirmed"], mailbox.fetch()) == (False, [])


def test_a_reset_link_works_once_and_logs_every_device_out(ana, mailbox):
    mailbox.confirm(ana, "ana@example.org")
    forgot("ANA@example.org").ok()
    token = mailbox.token()
    assert reset(token, "123").error["attr"] == "new_password"
    assert reset(token).status == 204
    assert reset(token, "yet-another-deal").refusal == (400, "invalid_token")
    assert ana.get("me/").status == 401
    assert Caller().post("auth/login/", {"username": "ana", "password": "a-new-deal"}).ok()


def test_a_reset_link_expires(ana, mailbox, clock):
    mailbox.confirm(ana, "ana@example.org")
    forgot().ok()
    token = mailbox.token()
    clock.run(61 * 60)
    assert reset(token).refusal == (400, "invalid_token")


def test_the_reset_page_explains_a_weak_password_and_takes_a_good_one(ana, mailbox):
    mailbox.confirm(ana, "ana@example.org")
    forgot().ok()
    link = mailbox.link()
    assert "too short" in Client().post(link, {"password": "abc"}).text
    assert "is changed" in Client().post(link, {"password": "a-new-deal"}).text


def test_a_token_for_one_purpose_serves_no_other(ana, mailbox):
    set_email(ana, "ana@example.org").ok()
    assert reset(mailbox.token()).refusal == (400, "invalid_token")


def test_an_unknown_or_unconfirmed_address_gets_the_same_answer_and_no_mail(ana, mailbox):
    set_email(ana, "ana@example.org").ok()
    mailbox.fetch()
    assert (forgot().status, forgot("nobody@example.org").status) == (204, 204)
    assert mailbox.fetch() == []


def test_links_never_follow_the_host_header(ana, mailbox, settings):
    settings.PUBLIC_URL = "https://cards.example.org"
    set_email(ana, "ana@example.org").ok()
    assert mailbox.link().startswith("https://cards.example.org/mail/confirm-email/")


@pytest.mark.parametrize(("failures", "arrive"), [(2, 1), (MAX_ATTEMPTS, 0)])
def test_mail_is_retried_but_not_for_ever(
    ana, mailbox, clock, monkeypatch, caplog, failures, arrive
):
    def refuse(message):
        raise SMTPRecipientsRefused({"ana@example.org": (450, b"later")})

    set_email(ana, "ana@example.org").ok()
    with monkeypatch.context() as patch:
        patch.setattr(EmailMessage, "send", refuse)
        for _ in range(failures):
            clock.run(2 * 3600)
            assert mailbox.fetch() == []
    clock.run(2 * 3600)
    assert len(mailbox.fetch()) == arrive
    assert not OutgoingMail.objects.exists()
    assert "ana@example.org" not in caplog.text
