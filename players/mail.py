"""Mail is queued in a table, so that none is lost while the broker or the mail server is down."""

import logging
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import datetime, timedelta
from smtplib import SMTPDataError, SMTPRecipientsRefused
from typing import Any

from django.conf import settings
from django.core.mail import EmailMessage, get_connection
from django.core.mail.backends.base import BaseEmailBackend
from django.db import transaction
from django.dispatch import Signal
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.translation import gettext, gettext_noop

from players import links
from players.languages import writing_in
from players.leases import JobQueue, Lease
from players.models import OutgoingMail, User
from players.outcomes import Activity, record_failure, record_success
from players.steps import delete_in_steps

logger = logging.getLogger(__name__)

Kind = OutgoingMail.Kind

SUBJECTS: dict[str, str] = {
    Kind.CONFIRM_EMAIL: gettext_noop("Confirm your address for ohhell"),
    Kind.RESET_PASSWORD: gettext_noop("Reset your ohhell password"),
    Kind.YOUR_TURN: gettext_noop("It is your turn in Oh Hell"),
    Kind.INVITATION: gettext_noop("You are invited to a game of Oh Hell"),
    Kind.RESULT_ENTERED: gettext_noop("News about Oh Hell results"),
    Kind.RESULT_DISPUTED: gettext_noop("An Oh Hell result is disputed"),
}
DIGEST_DELAY = timedelta(minutes=15)
MAX_ATTEMPTS = 6
# When the server fails in the middle of a mail, which takes about five days. It may have delivered
# the mail each time, so these attempts are counted too.
MAX_BROKEN_OFF = 18
# For a mail that was never tried, because no server could be reached.
KEPT_UNSENT = timedelta(days=7)
PAUSE_AFTER_SERVER_FAILURE = timedelta(minutes=1)
# A mail that fails is retried when its lease runs out, so the lease is also the back-off.
_QUEUE = JobQueue(OutgoingMail, "due_at", lambda attempt: timedelta(minutes=min(2**attempt, 720)))
_WITH_TIME_LIMIT = {"django.core.mail.backends.smtp.EmailBackend": "players.smtp.EmailBackend"}

_paused_until: datetime | None = None

mail_queued = Signal()
"""Sent after the commit, so that a worker can be woken before the next periodic sweep."""

digests: dict[str, Callable[[User, datetime], dict[str, Any] | None]] = {}
"""By kind, what gives a digest's context: the news since a time, or None if none is left.

The app that has the news registers it, because this package may not import that app.
"""


def queue_mail(user: User, kind: Kind, context: dict[str, Any] | None = None) -> None:
    OutgoingMail.objects.create(user=user, kind=kind, context=context or {})
    transaction.on_commit(lambda: mail_queued.send(sender=OutgoingMail))


def queue_digest(users: Iterable[User], kind: Kind) -> None:
    """Have one mail cover this news and all that follows it shortly. Call it in a transaction."""
    now = timezone.now()
    wanted = {user.pk for user in users if _wants_result_mails(user)}
    # The lock keeps a worker from sending a waiting mail before this news is committed.
    waiting = OutgoingMail.objects.filter(user__in=wanted, kind=kind, attempts=0)
    covered = waiting.order_by("id").select_for_update().values_list("user", flat=True)
    OutgoingMail.objects.bulk_create(
        OutgoingMail(
            user_id=user_id,
            kind=kind,
            context={"since": now.isoformat()},
            due_at=now + DIGEST_DELAY,
        )
        for user_id in wanted - set(covered)
    )


def send_due_mail() -> None:
    """Stop when the server itself fails, so that the other mails keep their attempts."""
    global _paused_until
    if _paused_until and timezone.now() < _paused_until:
        return
    while mail := _QUEUE.due().select_related("user").first():
        server = get_connection(_WITH_TIME_LIMIT.get(settings.EMAIL_BACKEND))
        try:
            # Connect before leasing, so that a server that is away costs no attempt.
            server.open()
            if lease := _QUEUE.lease(id=mail.id):
                _attempt(mail, lease, server)
        except OSError as error:
            # Only the error's type is logged, because its text often holds the address.
            logger.warning("Mail waits, because its server failed: %s", type(error).__name__)
            record_failure(Activity.MAIL, type(error).__name__)
            _paused_until = timezone.now() + PAUSE_AFTER_SERVER_FAILURE
            # A server whose mail never works must not queue it for ever.
            delete_in_steps(OutgoingMail.objects.filter(due_at__lt=timezone.now() - KEPT_UNSENT))
            return
        finally:
            # A mail that the server has accepted is sent, even if the goodbye fails.
            with suppress(OSError):
                server.close()


def _attempt(mail: OutgoingMail, lease: Lease[OutgoingMail], server: BaseEmailBackend) -> None:
    """Raises OSError, which covers smtplib's errors, if the fault is not this mail's."""
    try:
        with writing_in(mail.user.language):
            message = _write(mail)
        if message:
            message.connection = server
            message.send()
    except Exception as error:
        is_refused = isinstance(error, SMTPRecipientsRefused | SMTPDataError)
        server_failed = isinstance(error, OSError) and not is_refused
        most = MAX_BROKEN_OFF if server_failed else MAX_ATTEMPTS
        logger.warning(
            "Mail %s (%s) failed, attempt %s of %s: %s",
            *(mail.id, mail.kind, lease.attempt, most, type(error).__name__),
        )
        if lease.attempt >= most:
            mail.delete()
        if server_failed:
            raise
        record_failure(Activity.MAIL, type(error).__name__)
    else:
        mail.delete()
        if message:
            record_success(Activity.MAIL)


def _write(mail: OutgoingMail) -> EmailMessage | None:
    """The message, or None if the account no longer allows it."""
    user, context, headers = mail.user, mail.context, {}
    if not (user.is_active and user.email):
        return None
    if mail.kind == Kind.CONFIRM_EMAIL:
        link = links.confirmation_link(user)
    elif mail.kind == Kind.RESET_PASSWORD and user.email_confirmed:
        link = links.reset_link(user)
    elif (
        mail.kind in (Kind.YOUR_TURN, Kind.INVITATION) and user.email_confirmed and user.turn_mails
    ):
        link = links.opt_out_link(user)
        headers = _one_click_opt_out(link)
    elif mail.kind in digests and _wants_result_mails(user):
        context = digests[mail.kind](user, datetime.fromisoformat(context["since"]))
        if context is None:
            return None
        link = links.result_opt_out_link(user)
        headers = _one_click_opt_out(link)
    else:
        return None
    context = {**context, "username": user.username, "link": link, "site": settings.PUBLIC_URL}
    body = render_to_string(f"players/mail/{mail.kind}.txt", context)
    return EmailMessage(gettext(SUBJECTS[mail.kind]), body, to=[user.email], headers=headers)


def _wants_result_mails(user: User) -> bool:
    return user.email_confirmed and user.result_mails


def _one_click_opt_out(link: str) -> dict[str, str]:
    return {"List-Unsubscribe": f"<{link}>", "List-Unsubscribe-Post": "List-Unsubscribe=One-Click"}
