"""Requests with a release's answers, written while it stores its data and replayed by the tests.

A step is plain data, so a release's fixtures do not depend on today's scenes.
"""

from contextlib import suppress

from tests.compatibility.answers import as_then, ok
from tests.support.processes import eventually
from tests.support.servers import PASSWORD

# They follow the clock or the server's settings, and not the data.
_RUNNING = {"exported_at", "seconds_left", "reachable", "link"}
# The schema promises nothing about the rows in a data download's `sections`.
_NOT_KEPT = {*_RUNNING, "sections"}


def _without(value, is_dropped):
    if isinstance(value, dict):
        return {
            key: _without(each, is_dropped) for key, each in value.items() if not is_dropped(key)
        }
    if isinstance(value, list):
        return [_without(each, is_dropped) for each in value]
    return value


def _only(answer, fields):
    """A field may be a path, as in `me.hand`."""
    parts = (field.partition(".") for field in fields)
    return {key: _only(answer[key], [rest]) if rest else answer[key] for key, _, rest in parts}


def _is_a_time(key):
    return key in {"at", "deadline", *_RUNNING} or key.endswith("_at")


class Person:
    """Their client, with methods that return the answer's JSON."""

    def __init__(self, script, name, token):
        self.script, self.name, self.client = script, name, script.server.client(token)
        self.id = self.get("me/")["id"]

    def send(self, method, path, /, **body):
        return ok(self.client.request(method, path, json=body or None))

    def get(self, path):
        return self.send("GET", path)

    def post(self, path, /, **body):
        return self.send("POST", path, **body)

    def keeps(self, *paths):
        """These are read when everything is stored, and must answer the same for ever."""
        self.script.reads += [(self, path) for path in paths]

    def does(self, method, path, /, showing=(), **body):
        """A step after the dump. It must succeed, and give the same `showing` fields."""
        answer = self.send(method, path, **body)
        self._note(method, path, body or None, answer, showing)
        return answer

    def finds(self, path, *fields, until=bool):
        """A reading after the dump, less its times. Without `fields`, all of it counts."""
        answer = eventually(lambda: until(found := self.get(path)) and found, path)
        self._note("GET", path, None, answer, fields or answer)

    def _note(self, method, path, body, answer, fields):
        shown = _without(_only(answer, fields), _is_a_time)
        step = {"who": self.name, "method": method, "path": path, "body": body, "answer": shown}
        self.script.steps.append(step)


class Script:
    def __init__(self, server):
        self.server, self.tokens, self.reads, self.steps = server, {}, [], []

    def register(self, name):
        return self._log_in(name, "auth/register/", username=name.lower(), password=PASSWORD)

    def guest(self, name):
        return self._log_in(name, "auth/guest/")

    def _log_in(self, name, route, **body):
        with self.server.client() as anonymous:
            self.tokens[name] = ok(anonymous.post(route, json={"name": name, **body}))["token"]
        return Person(self, name, self.tokens[name])

    def read(self):
        return [
            {
                "who": who.name,
                "path": path,
                "answer": _without(who.get(path), _NOT_KEPT.__contains__),
            }
            for who, path in self.reads
        ]


class Replay:
    def __init__(self, server, tokens):
        self.clients = {name: server.client(token) for name, token in tokens.items()}

    def _answer(self, step):
        method, client = step.get("method", "GET"), self.clients[step["who"]]
        answer = ok(client.request(method, step["path"], json=step.get("body")))
        return as_then(answer or {}, step["answer"])

    def read(self, readings):
        for reading in readings:
            assert self._answer(reading) == reading["answer"], reading["path"]

    def go_on(self, steps):
        for step in steps:
            if step["method"] == "GET":
                # A worker may have to act first. If it never does, the comparison below says more.
                with suppress(AssertionError):
                    eventually(lambda step=step: self._answer(step) == step["answer"], "the answer")
            assert self._answer(step) == step["answer"], step["path"]
