import re

import pytest

from ohhell.tasks import send_mail
from tests.support.people import PASSWORD, Caller


class Mailbox:
    def __init__(self, outbox):
        self.outbox = outbox

    def fetch(self):
        """Run the mail task, and return what has arrived since the last call."""
        send_mail()
        arrived = list(self.outbox)
        self.outbox.clear()
        return arrived

    def link(self):
        (message,) = self.fetch()
        return re.search(r"http\S+\?token=\S+", message.body)[0]

    def token(self):
        return self.link().split("token=")[1]

    def confirm(self, person, email):
        person.put("me/email/", {"email": email, "password": PASSWORD}).ok()
        Caller().post("auth/confirm-email/", {"token": self.token()}).ok()


@pytest.fixture
def mailbox(db, mailoutbox):
    return Mailbox(mailoutbox)
