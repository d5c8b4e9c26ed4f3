"""Mail is queued in a table, so that none is lost while the broker or the mail server is down."""

import logging
from collections.abc import Callable, Iterable
from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.core.mail import EmailMessage
from django.db import transaction
from django.dispatch import Signal
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.translation import gettext, gettext_noop

from players import links
from players.leases import JobQueue
from players.models import OutgoingMail, User

logger = logging.getLogger(__name__)

Kind = OutgoingMail.Kind

SUBJECTS: dict[str, str] = {
    Kind.CONFIRM_EMAIL: gettext_noop("Confirm your address for ohhell"),
    Kind.RESET_PASSWORD: gettext_noop("Reset your ohhell password"),
    Kind.YOUR_TURN: gettext_noop("It is your turn in Oh Hell"),
    Kind.RESULT_ENTERED: gettext_noop("News about Oh Hell results"),
    Kind.RESULT_DISPUTED: gettext_noop("An Oh Hell result is disputed"),
}
DIGEST_DELAY = timedelta(minutes=15)
MAX_ATTEMPTS = 6
# A mail that fails is retried when its lease runs out, so the lease is also the back-off.
_QUEUE = JobQueue(OutgoingMail, "due_at", lambda attempt: timedelta(minutes=2**attempt))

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
    while mail := _QUEUE.due().select_related("user").first():
        if (lease := _QUEUE.lease(id=mail.id)) is None:
            continue
        try:
            if message := _write(mail):
                message.send()
        except Exception as error:
            # Only the error's type is logged, because its text often holds the address.
            logger.warning(
                "Mail %s (%s) failed, attempt %s of %s: %s",
                *(mail.id, mail.kind, lease.attempt, MAX_ATTEMPTS, type(error).__name__),
            )
            if lease.attempt < MAX_ATTEMPTS:
                continue
        mail.delete()


def _write(mail: OutgoingMail) -> EmailMessage | None:
    """The message, or None if the account no longer allows it."""
    user, context, headers = mail.user, mail.context, {}
    if not (user.is_active and user.email):
        return None
    if mail.kind == Kind.CONFIRM_EMAIL:
        link = links.confirmation_link(user)
    elif mail.kind == Kind.RESET_PASSWORD and user.email_confirmed:
        link = links.reset_link(user)
    elif mail.kind == Kind.YOUR_TURN and user.email_confirmed and user.turn_mails:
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
