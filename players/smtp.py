"""Django's SMTP backend, with a time limit on each whole reply.

smtplib's timeout starts again with every byte, so a server that drips would hold it for ever.
"""

import smtplib
import socket
from contextlib import suppress
from threading import Event, Timer

from django.core.mail.backends import smtp


class _Plain(smtplib.SMTP):
    def getreply(self) -> tuple[int, bytes]:
        timed_out = Event()

        def hang_up() -> None:
            timed_out.set()
            if connection := self.sock:
                with suppress(OSError):
                    connection.shutdown(socket.SHUT_RDWR)

        timer = Timer(self.timeout, hang_up)
        timer.daemon = True
        timer.start()
        try:
            return super().getreply()
        except smtplib.SMTPServerDisconnected as error:
            # The socket's own timeout may come first, and smtplib reports it as this.
            if isinstance(error.__context__, TimeoutError):
                timed_out.set()
            raise
        finally:
            timer.cancel()
            if timed_out.is_set():
                self.close()
                raise TimeoutError("The mail server did not answer in time.")


class _Encrypted(_Plain, smtplib.SMTP_SSL):
    pass


class EmailBackend(smtp.EmailBackend):
    @property
    def connection_class(self) -> type[smtplib.SMTP]:
        return _Encrypted if self.use_ssl else _Plain
