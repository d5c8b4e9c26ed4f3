"""An account's mail address, and what the links sent to it do."""

from axes.utils import reset as lift_lockout
from django.db import transaction

from players import links
from players.accounts import change_password
from players.folding import fold
from players.mail import queue_mail
from players.models import OutgoingMail, User


def set_email(user: User, email: str) -> None:
    """Set the address, or remove it with "". An unconfirmed address is sent a confirmation link."""
    user.email = User.objects.normalize_email(email)
    if not user.email_confirmed:
        user.confirmed_email = ""
    with transaction.atomic():
        user.save(update_fields=["email", "confirmed_email"])
        if user.email and not user.email_confirmed:
            queue_mail(user, OutgoingMail.Kind.CONFIRM_EMAIL)


def confirm_email(token: str) -> None:
    user = links.user_to_confirm(token)
    user.confirmed_email = user.email.lower()
    user.save(update_fields=["confirmed_email"])


def request_password_reset(email: str) -> None:
    """Mail each account that has confirmed this address: a family may share one."""
    for user in User.objects.filter(confirmed_email=email.lower()):
        queue_mail(user, OutgoingMail.Kind.RESET_PASSWORD)


def reset_password(token: str, new_password: str) -> None:
    user = links.user_to_reset(token)
    change_password(user, new_password)
    lift_lockout(username=fold(user.username))


def stop_turn_mails(token: str) -> None:
    user = links.user_to_opt_out(token)
    user.turn_mails = False
    user.save(update_fields=["turn_mails"])


def stop_result_mails(token: str) -> None:
    user = links.user_to_opt_out_of_results(token)
    user.result_mails = False
    user.save(update_fields=["result_mails"])
