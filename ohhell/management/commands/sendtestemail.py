from typing import Any

from django.core.management import CommandError
from django.core.management.commands import sendtestemail

from games.refusals import Refusal
from ohhell.trial_mail import send_test_mail


class Command(sendtestemail.Command):
    help = "Send a test mail to each address, and say what to do if that fails."
    missing_args_message = "Give an address to send the test mail to."

    def handle(self, *args: Any, email: list[str], **options: Any) -> None:
        if not email:
            # Django's --admins and --managers name nobody here.
            raise CommandError(self.missing_args_message)
        for address in email:
            try:
                send_test_mail(address)
            except Refusal as refusal:
                raise CommandError(refusal.message) from None
            self.stdout.write(
                f"The mail server accepted a mail for {address}. "
                "If it does not arrive, look in the spam folder."
            )
