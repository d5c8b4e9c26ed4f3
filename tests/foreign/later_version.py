"""A proxy that makes the real server look like a later version of itself."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx

NEW_EVENT = {"type": "chat", "text": "Well played"}
NEW_ERROR = {"code": "dealer_is_shuffling", "detail": "One moment.", "attr": None, "params": {}}
EVENTS_PER_CONNECTION = 25
_PASSED_ON = ("Authorization", "Content-Type", "Idempotency-Key")


def with_new_fields(value):
    if isinstance(value, list):
        return [with_new_fields(item) for item in value]
    if isinstance(value, dict):
        known = {key: with_new_fields(item) for key, item in value.items()}
        return {"mood": {"calm": [1, None]}, **known}
    return value


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self._forward()

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        if self.path.endswith("/moves/") and not self.server.has_refused:
            self.server.has_refused = True
            self._answer(429, {"type": "client_error", "errors": [NEW_ERROR]})
        else:
            self._forward(body)

    def log_message(self, *arguments):
        pass

    def _forward(self, body=None):
        headers = {name: self.headers[name] for name in _PASSED_ON if name in self.headers}
        upstream = self.server.upstream
        with upstream.stream(self.command, self.path, headers=headers, content=body) as answer:
            if answer.status_code == 204:
                self._start(204)
            elif answer.headers["Content-Type"].startswith("text/event-stream"):
                self._stream(answer)
            else:
                self._answer(answer.status_code, json.loads(answer.read()))

    def _start(self, status, content_type="application/json"):
        self.send_response(status)
        self.send_header("Content-Type", content_type)
        self.send_header("Connection", "close")
        self.end_headers()

    def _answer(self, status, body):
        self._start(status)
        self.wfile.write(json.dumps(with_new_fields(body)).encode())

    def _stream(self, answer):
        """Adds an event after each round, and hangs up now and then, as a phone's network does."""
        self._start(200, "text/event-stream")
        lines = (line for line in answer.iter_lines() if line.startswith("data:"))
        for count, line in enumerate(lines, 1):
            event = json.loads(line.removeprefix("data:"))
            self._send_event(event)
            if event["type"] == "round_finished":
                self._send_event({"seq": event["seq"], "at": event["at"], **NEW_EVENT})
            if count == EVENTS_PER_CONNECTION:
                return

    def _send_event(self, event):
        data = json.dumps(with_new_fields(event))
        self.wfile.write(f"id: {event['seq']}\ndata: {data}\n\n".encode())


@contextmanager
def later_version_of(url):
    """Gives the proxy's address. Every object gains a field, and the first move is refused."""
    with (
        httpx.Client(base_url=url, timeout=60) as upstream,
        ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as proxy,
    ):
        proxy.upstream, proxy.has_refused = upstream, False
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{proxy.server_port}"
        finally:
            proxy.shutdown()
