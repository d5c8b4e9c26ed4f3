"""The status of mail and of push messages."""

from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db.models import Max, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.push.models import Device, OutgoingPush
from ohhell.models import LastOutcome
from ohhell.status.parts import State, Verdict, started_within, time_since
from ohhell.trial_mail import mail_is_set_up
from players.models import OutgoingMail
from players.outcomes import Activity

LATE_AFTER = timedelta(minutes=5)
# The one device of a service may be gone since, and then nothing would ever clear its failure.
PUSH_FAILURE_COUNTS_FOR = timedelta(days=1)


def check_mail() -> Verdict:
    if not mail_is_set_up():
        return Verdict(
            State.OFF,
            _(
                "No mail server is set, so no mail reaches anyone. People can play, but cannot "
                "confirm an address or reset a password."
            ),
            _(
                "To send mail, set the environment variable EMAIL_URL to something like "
                "`smtp+tls://user:password@mail.example.org:587` and OHHELL_MAIL_FROM to that "
                "account's address, and start ohhell again."
            ),
        )
    last = LastOutcome.objects.filter(activity=Activity.MAIL).first()
    if last and last.failure and last.failed_at:
        return Verdict(
            State.PROBLEM,
            _("The last attempt to send a mail failed, %(time)s ago (%(reason)s).")
            % {"time": time_since(last.failed_at), "reason": _in_words(last.failure)},
            _("Send a test mail. It says what is wrong, or clears this warning if it works."),
        )
    if late := _count_late(OutgoingMail.objects.all()):
        summary = ngettext(
            "%(count)s mail should have left minutes ago.",
            "%(count)s mails should have left minutes ago.",
            late,
        )
        return Verdict(
            State.PROBLEM,
            summary % {"count": late},
            _("Check that the scheduler and the background jobs are well, and send a test mail."),
        )
    if last and last.succeeded_at:
        return Verdict(
            State.OK,
            _("The mail server last accepted a mail %(time)s ago.")
            % {"time": time_since(last.succeeded_at)},
        )
    return Verdict(
        State.UNKNOWN, _("No mail has been sent yet."), _("Send a test mail to find out.")
    )


def _in_words(error_name: str) -> str:
    return {
        "TimeoutError": _("the mail server did not answer in time"),
        "ConnectionRefusedError": _("the mail server could not be reached"),
        "gaierror": _("the mail server's name was not found"),
        "SSLCertVerificationError": _("the mail server's certificate is not trusted"),
        "SMTPAuthenticationError": _("the user name or the password was refused"),
        "SMTPSenderRefused": _("the sender's address was refused"),
        "SMTPRecipientsRefused": _("the recipient's address was refused"),
        "SMTPServerDisconnected": _("the mail server broke off"),
    }.get(error_name, error_name)


def check_push() -> Verdict:
    if not Device.objects.exists():
        advice = _("Players turn them on for themselves, on each device.")
        if not settings.PUBLIC_URL.startswith("https:"):
            advice = _(
                "Browsers offer them only on an https address. Put ohhell behind a proxy with a "
                "certificate, as docs/deployment.md shows, and set OHHELL_PUBLIC_URL to that "
                "address."
            )
        return Verdict(State.OFF, _("Nobody has turned on push messages."), advice)
    outcomes = LastOutcome.objects.filter(activity=Activity.PUSH)
    recent = outcomes.filter(failed_at__gt=timezone.now() - PUSH_FAILURE_COUNTS_FOR)
    if failing := recent.exclude(failure="").order_by("service"):
        sentence = _("The last message through %(service)s failed, %(time)s ago (%(reason)s).")
        return Verdict(
            State.PROBLEM,
            " ".join(
                sentence
                % {"service": last.service, "time": time_since(failed_at), "reason": last.failure}
                for last in failing
                if (failed_at := last.failed_at)
            ),
            _(
                "Failed messages are tried again, and the next one that arrives clears this "
                "warning. If it lasts, check that the server can reach the internet without a "
                "proxy, and that its clock is right."
            ),
        )
    if late := _count_late(OutgoingPush.objects.all()):
        summary = ngettext(
            "%(count)s message should have left minutes ago.",
            "%(count)s messages should have left minutes ago.",
            late,
        )
        return Verdict(
            State.PROBLEM,
            summary % {"count": late},
            _("Look in the web server's log for errors, and start it again."),
        )
    if sent_at := outcomes.filter(failure="").aggregate(last=Max("succeeded_at"))["last"]:
        return Verdict(
            State.OK,
            _("A push service last accepted a message %(time)s ago.")
            % {"time": time_since(sent_at)},
        )
    return Verdict(State.UNKNOWN, _("No push message has been sent lately."))


def _count_late(queued: QuerySet[Any]) -> int:
    if started_within(LATE_AFTER):
        return 0
    return queued.filter(due_at__lt=timezone.now() - LATE_AFTER).count()
