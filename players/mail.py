"""Mail goes through a table, so that none is lost while the broker or the mail server is away."""

import logging
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.core.mail import EmailMessage
from django.db import transaction
from django.dispatch import Signal
from django.template.loader import render_to_string
from django.utils import timezone

from players import links
from players.models import OutgoingMail, User

logger = logging.getLogger(__name__)

Kind = OutgoingMail.Kind

SUBJECTS: dict[str, str] = {
    Kind.CONFIRM_EMAIL: "Confirm your address for ohhell",
    Kind.RESET_PASSWORD: "Reset your ohhell password",
    Kind.YOUR_TURN: "It is your turn in Oh Hell",
}
MAX_ATTEMPTS = 6

mail_queued = Signal()
"""Sent after the commit, so that a worker can be called before its next round."""


def queue_mail(user: User, kind: Kind, context: dict[str, Any] | None = None) -> None:
    OutgoingMail.objects.create(user=user, kind=kind, context=context or {})
    transaction.on_commit(lambda: mail_queued.send(sender=OutgoingMail))


def send_due_mail() -> None:
    while mail := _claim_next():
        try:
            if message := _write(mail):
                message.send()
        except Exception as error:
            # The error's text often holds the address.
            logger.warning(
                "Mail %s (%s) failed, attempt %s of %s: %s",
                *(mail.id, mail.kind, mail.attempts, MAX_ATTEMPTS, type(error).__name__),
            )
            if mail.attempts < MAX_ATTEMPTS:
                continue
        mail.delete()


def _claim_next() -> OutgoingMail | None:
    """Take a mail by moving it to its next attempt, which no other worker can then do."""
    now = timezone.now()
    due = OutgoingMail.objects.filter(due_at__lte=now)
    while mail := due.select_related("user").order_by("due_at").first():
        mail.attempts += 1
        retry_at = now + timedelta(minutes=2**mail.attempts)
        if due.filter(id=mail.id).update(attempts=mail.attempts, due_at=retry_at):
            return mail
    return None


def _write(mail: OutgoingMail) -> EmailMessage | None:
    """The message, or None if the account no longer allows it."""
    user, headers = mail.user, {}
    if not (user.is_active and user.email):
        return None
    if mail.kind == Kind.CONFIRM_EMAIL:
        link = links.confirmation_link(user)
    elif mail.kind == Kind.RESET_PASSWORD and user.email_confirmed:
        link = links.reset_link(user)
    elif mail.kind == Kind.YOUR_TURN and user.email_confirmed and user.turn_mails:
        link = links.opt_out_link(user)
        headers = {
            "List-Unsubscribe": f"<{link}>",
            "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
        }
    else:
        return None
    context = {**mail.context, "username": user.username, "link": link, "site": settings.PUBLIC_URL}
    body = render_to_string(f"players/mail/{mail.kind}.txt", context)
    return EmailMessage(SUBJECTS[mail.kind], body, to=[user.email], headers=headers)
