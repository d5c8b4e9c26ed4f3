"""Clients from openapi-generator, and a check of their models against every route."""

import json
import os
import re
import shutil
import subprocess
from contextlib import contextmanager
from datetime import datetime

from django.db import transaction

from players.models import User
from tests.foreign.routes import ROUTES
from tests.foreign.routes.paper import on_paper
from tests.foreign.routes.table import Route, Statuses, holder, logged_in
from tests.foreign.world import World
from tests.support.contract import documented_path, openapi
from tests.support.needs import need
from tests.support.processes import ROOT

# Java's optimising compiler costs these short runs more time than it saves.
QUICK_JAVA = {"JAVA_TOOL_OPTIONS": "-XX:TieredStopAtLevel=1"}
_TIME = re.compile(r"\d{4}-\d\d-\d\dT[\d:.]+(Z|\+00:00)")
_HOUSE_RULES = {"scoring": "house", "house_scoring": {"made_base": 7, "made_curve": "square"}}

_FOR_A_SUPERUSER = [
    ("ServerStatus", "GET", "server/status/"),
    ("Backup", "POST", "server/backups/"),
]
# What the other routes leave out: dates, nulls in lists, an error's params, a game's events.
_MORE_ROUTES = [
    Route("PATCH paper-games/{paper.id}/rounds/2/", holder(), on_paper(bids=[None, 0, None])),
    Route("PATCH paper-games/{paper.id}/rounds/2/", holder(), on_paper(trump="H")),
    Route("PATCH paper-games/{paper.id}/", holder(), on_paper(played_on="2026-03-14")),
    Route("PATCH paper-games/{paper.id}/rounds/2/", logged_in(400), on_paper(bids=[99, 0, 0])),
    Route("POST games/", logged_in(201), {"seats": 3, "bots": ["easy"], "rules": _HOUSE_RULES}),
    Route("GET games/{finished.id}/events/", holder()),
    Route("GET games/{finished.id}/record/", holder()),
    Route("GET games/{finished.id}/export/json/", holder()),
]


def copy_of_example(language, folder, *programs):
    """The example's folder, with the schema where its settings expect it."""
    for program in ("java", "openapi-generator-cli", *programs):
        need(shutil.which(program), f"{program} is not installed; see docs/clients.md")
    shutil.copy(ROOT / "docs/openapi.yaml", folder)
    built = shutil.ignore_patterns("generated", "*.jar")
    source = ROOT / "docs/examples" / language
    return shutil.copytree(source, folder / "examples" / language, ignore=built)


def run(folder, *command):
    env = os.environ | QUICK_JAVA
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True, timeout=900)
    assert done.returncode == 0, done.stdout[-4000:] + done.stderr
    return done.stdout


def members_of(union):
    """The name of the component for each `type`."""
    mapping = openapi()["components"]["schemas"][union]["discriminator"]["mapping"]
    return {kind: _name_in(reference) for kind, reference in mapping.items()}


class Models:
    """A program that reads JSON into a generated model, and writes the model out again.

    It takes lines of a model's name and the JSON. It answers each with a line of JSON that has
    what the model `wrote` and the `class` that held it, or else a `failure`.
    """

    def __init__(self, process):
        self.process = process

    def echo(self, model, value):
        print(model, json.dumps(value), file=self.process.stdin, flush=True)
        line = self.process.stdout.readline()
        assert line, "The program has ended; see what it wrote to stderr."
        echoed = json.loads(line)
        assert "failure" not in echoed, f"{model}: {echoed['failure']} in {value}"
        return echoed

    def request(self, model, body):
        written = self.echo(model, body)["wrote"]
        assert written == body, f"{model}: {body} became {written}"
        return written

    def check_answer(self, model, answer):
        written = self.echo(model, answer)["wrote"]
        assert _comparable(written) == _comparable(answer), f"{model}: {answer} became {written}"


@contextmanager
def models_in(folder, *command):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=folder, text=True, encoding="utf-8", **pipes) as process:
        yield Models(process)


def check_every_route(models):
    """Each request goes through its model on the way out, and each answer on the way back."""
    world = World()
    callers = [getattr(world, role) for role in Statuses._fields]
    world.paper.write(2, bids=[None, None, 1]).ok()
    answered, params = set(), {}
    documented = {
        model
        for methods in openapi()["paths"].values()
        for operation in methods.values()
        for response in operation["responses"].values()
        if (model := _json_model(response))
    }
    for route in (*ROUTES, *_MORE_ROUTES):
        path, body = route.path_in(world), route.body_in(world)
        operation = _operation(route.method, path)
        if operation is None or path.endswith("/stream/"):
            continue
        if model := _json_model(operation.get("requestBody", {})):
            body = models.request(model, body)
        for status, caller in dict(zip(route.statuses, callers, strict=True)).items():
            # Nothing is left behind, so that every request meets the same world.
            with transaction.atomic():
                is_file = isinstance(body, str)
                answer = caller.upload(body) if is_file else caller.send(route.method, path, body)
                transaction.set_rollback(True)
            assert answer.status == status, (route.request, answer.json)
            if status >= 400:
                models.check_answer("ErrorAnswer", answer.json)
                params |= answer.error["params"]
            elif model := _json_model(operation["responses"][str(status)]):
                models.check_answer(model, answer.json)
                answered.add(model)
    User.objects.filter(id=world.outsider.user.id).update(is_superuser=True)
    for model, method, path in _FOR_A_SUPERUSER:
        models.check_answer(model, world.outsider.send(method, path).ok())
        answered.add(model)
    assert answered == documented, sorted(documented - answered)
    assert params, "No error had any params."


def check_unions(models):
    """Each type of event and notice is read as its own class, and a later one as the fallback."""
    schemas = openapi()["components"]["schemas"]
    for union in ("Event", "Notice", "StreamItem"):
        for kind, member in {**members_of(union), "chat": f"Newer{union}"}.items():
            message = _sample(schemas[member]) | {"type": kind}
            echoed = models.echo(union, message | {"mood": "calm"})
            assert echoed["class"] == member, echoed
            assert _comparable(echoed["wrote"]) == _comparable(message), echoed


def _sample(schema):
    """A value that fits a schema, with a null wherever one is allowed."""
    if "$ref" in schema:
        return _sample(openapi()["components"]["schemas"][_name_in(schema["$ref"])])
    if schema.get("nullable"):
        return None
    if members := schema.get("oneOf") or schema.get("allOf"):
        return _sample(members[0])
    if "enum" in schema:
        return schema["enum"][0]
    if "properties" in schema:
        return {name: _sample(field) for name, field in schema["properties"].items()}
    if "items" in schema:
        return [_sample(schema["items"])]
    return {
        "date-time": "2030-01-01T12:00:00.123456Z",
        "uuid": "0b9d2c1e-6a52-4f0e-9d0c-3f5a7e1b8c44",
        "string": "text",
        "integer": 1,
        "boolean": True,
        "object": {},
    }[schema.get("format", schema["type"])]


def _operation(method, path):
    template = documented_path(method.lower(), path)
    return template and openapi()["paths"][template][method.lower()]


def _json_model(body):
    content = body.get("content", {}).get("application/json")
    return content and _name_in(content["schema"]["$ref"])


def _name_in(reference):
    return reference.rpartition("/")[2]


def _comparable(value):
    """Without the differences that mean nothing: how a time is written, and null or absent."""
    if isinstance(value, dict):
        return {key: _comparable(item) for key, item in value.items() if item is not None}
    if isinstance(value, list):
        return [_comparable(item) for item in value]
    if isinstance(value, str) and _TIME.fullmatch(value):
        return datetime.fromisoformat(value)
    return value
