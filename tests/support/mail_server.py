"""An SMTP server on 127.0.0.1 that can hang, or answer a byte at a time."""

from contextlib import suppress
from socketserver import StreamRequestHandler, ThreadingTCPServer
from threading import Event, Thread


class MailServer:
    """`stalls_at` is "greeting", a command such as "mail" or "quit", or None to work."""

    def __init__(self, stalls_at=None, drips=False):
        self.stalls_at, self.drips = stalls_at, drips
        self.connections, self.received = 0, []
        self._closing = Event()
        server = self

        class Handler(StreamRequestHandler):
            def handle(self):
                with suppress(ConnectionError):
                    server._converse(self.rfile, self.wfile)

        self._server = ThreadingTCPServer(("127.0.0.1", 0), Handler)
        self._server.daemon_threads = True
        self.port = self._server.server_address[1]
        self.url = f"smtp://127.0.0.1:{self.port}"

    def __enter__(self):
        Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *exception):
        self._closing.set()
        self._server.shutdown()
        self._server.server_close()

    def _converse(self, reader, writer):
        self.connections += 1
        command = "greeting"
        while command:
            if command == self.stalls_at:
                while not self._closing.wait(0.02):
                    writer.write(b"250-wait\r\n" if self.drips else b"")
                return
            if command == "data":
                writer.write(b"354 go on\r\n")
                lines = []
                while (line := reader.readline()) not in (b".\r\n", b""):
                    lines.append(line)
                self.received.append(b"".join(lines).decode())
            writer.write({"greeting": b"220 hello\r\n"}.get(command, b"250 ok\r\n"))
            command = reader.readline()[:4].decode().lower()
