"""Schemathesis's cases, aimed at things that exist.

Left alone it would guess ids, revisions and passwords, and get little further than a 404.
"""

import json
import re
from collections import Counter, defaultdict
from contextlib import suppress
from random import Random

import hypothesis
import requests
import schemathesis
from schemathesis import GenerationMode
from schemathesis.core.failures import FailureGroup
from schemathesis.specs.openapi import checks
from urllib3.exceptions import ReadTimeoutError

from tests.foreign.routes import ROUTES
from tests.foreign.world import World
from tests.support.contract import check_answer, component_validator
from tests.support.processes import ROOT

CHECKS = [
    schemathesis.checks.not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_headers_conformance,
    checks.response_schema_conformance,
]
# A success uses up its caller or its game, so these get a world of their own each time.
# So does every change to a club.
SPENDING = {
    "log_out",
    "delete_me",
    "remove_device",
    "change_password",
    "upgrade_guest",
    "make_move",
    "add_bot",
    "leave_game",
    "cancel_game",
    "leave_club",
    "join_club",
    "finish_paper_game",
    "cancel_paper_game",
    "confirm_import",
    "undo_import",
    "delete_tournament",
}
UNGUESSABLE = {
    "revision",
    "move_number",
    "code",
    "token",
    "password",
    "current_password",
    "game_id",
    "other",
    "version",
}
OTHER_GAMES = ("waiting", "playing", "finished", "paper", "league_game")
ABOUT_MY_CLUBS = {"GET clubs/", "GET leagues/", "GET me/tables/"}
STREAMED = {"stream_game": "Event", "stream_my_games": "Notice", "stream_combined": "StreamItem"}


class Fuzzer:
    def __init__(self, url, seed):
        self.url, self.seed, self.random = url, seed, Random(seed)
        self.schema = schemathesis.openapi.from_path(ROOT / "docs/openapi.yaml")
        # The access table covers callers without a token.
        self.schema.config.generation.update(with_security_parameters=False)
        every = [result.ok() for result in self.schema.get_all_operations()]
        # These are a superuser's, and would send mail and write backups.
        self.operations = [each for each in every if not each.path.startswith("/api/v1/server/")]
        self.session = requests.Session()
        self.session.trust_env = False
        self.session.hooks["response"].append(_cut_stream_short)
        self.shared, self.spare = World(), World()
        self.statuses = defaultdict(Counter)
        self.findings = {}

    def run(self, examples, *, boundaries):
        for operation in self.operations:
            self.send(operation.Case(), as_in_table=True)
        cases = [
            case
            for operation in self.operations
            for case in self.cases(operation, examples, boundaries)
        ]
        # Mixed, so that each operation meets what the others left behind.
        self.random.shuffle(cases)
        for number, case in enumerate(cases, 1):
            self.send(case)
            if number % 1000 == 0:
                self.shared = World()

    def cases(self, operation, examples, boundaries):
        cases = []
        for mode in GenerationMode:

            @hypothesis.seed(self.seed)
            @hypothesis.settings(
                max_examples=examples,
                database=None,
                deadline=None,
                phases=[hypothesis.Phase.generate],
                suppress_health_check=list(hypothesis.HealthCheck),
            )
            @hypothesis.given(operation.as_strategy(generation_mode=mode))
            def collect(case):
                cases.append(case)

            # An operation without input has no invalid case.
            with suppress(hypothesis.errors.Unsatisfiable, schemathesis.core.control.SkipTest):
                collect()
        if boundaries:
            cases += self.schema.iter_coverage_cases(
                operation,
                generation_modes=list(GenerationMode),
                generation_config=self.schema.config.generation,
            )
        return cases

    def send(self, case, as_in_table=False):
        name = case.operation.definition.raw["operationId"]
        route, role = _good_request(case.operation)
        spends = name in SPENDING or (route.method != "GET" and role in ("member", "organiser"))
        world = self.spare if spends else self.shared
        if as_in_table:
            _copy(route, world, case)
        else:
            self.aim(case, route, world)
        token = getattr(world, role).token
        # The callers take turns, so none may inherit another's session cookie.
        self.session.cookies.clear()
        try:
            response = case.call(
                self.url, self.session, headers={"Authorization": f"Bearer {token}"}, timeout=30
            )
        except requests.exceptions.InvalidHeader:
            return
        status = response.status_code
        if not as_in_table and case.method.upper() == route.method:
            self.statuses[name][status] += 1
        if spends and status < 300:
            self.spare = World()
        try:
            assert status < 300 or not as_in_table, "The request from the table is refused."
            _check(name, case, response)
        except (FailureGroup, AssertionError, ValueError) as failure:
            sent = f"{response.request.method} {response.request.url} {response.request.body!r}"
            why = getattr(failure, "exceptions", failure)
            self.findings.setdefault((name, status), f"{sent:.500}\n{why!s:.700}")

    def aim(self, case, route, world):
        """Mostly replace what cannot be guessed, and keep the rest as generated."""
        for name, value in _path_parameters(route, world, case.operation).items():
            if self.random.random() < (0.95 if name.endswith("id") else 0.7):
                case.path_parameters[name] = value
        if "games/{id}" in case.path and self.random.random() < 0.25:
            case.path_parameters["id"] = str(getattr(world, self.random.choice(OTHER_GAMES)).id)
        if self.random.random() < 0.8:
            for name in ("cursor", "ticket"):
                case.query.pop(name, None)
            # Generated keys repeat, and a reused key is refused before anything is created.
            case.headers.pop("Idempotency-Key", None)
        if not isinstance(case.body, dict):
            return
        good = route.body_in(world) or {}
        if isinstance(good, str):
            good = {"file": good.encode()}
        for name in good.keys() & case.body.keys():
            if self.random.random() < (0.9 if name in UNGUESSABLE else 0.4):
                case.body[name] = good[name]
        if case.body and self.random.random() < 0.3:
            # One generated field in a good request gets further than many at once.
            name = self.random.choice(list(case.body))
            case.body = {**good, name: case.body[name]}


def _pattern(operation):
    return re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", operation.path)


def _good_request(operation):
    """The table's first route for this operation, and a caller for whom it works."""
    method, pattern = operation.method.upper(), _pattern(operation)
    for route in ROUTES:
        if route.method == method and re.fullmatch(pattern, route.template):
            roles = (
                ["member"]
                if route.request in ABOUT_MY_CLUBS
                else ["holder", "member", "guest", "organiser", "outsider"]
            )
            return route, next(role for role in roles if getattr(route.statuses, role) < 300)
    raise AssertionError(f"Add {operation.label} to tests/foreign/routes/.")


def _path_parameters(route, world, operation):
    return re.fullmatch(_pattern(operation), route.path_in(world)).groupdict()


def _copy(route, world, case):
    case.path_parameters = _path_parameters(route, world, case.operation)
    if isinstance(body := route.body_in(world), str):
        case.body, case.media_type = {"file": body.encode()}, "multipart/form-data"
    elif body is not None:
        case.body, case.media_type = body, "application/json"


def _check(name, case, response):
    kind = response.headers.get("content-type", [""])[0]
    if kind.startswith("text/event-stream"):
        for data in re.findall(rb"^data: (.*)\n", response.content, re.MULTILINE):
            component_validator(STREAMED[name]).validate(json.loads(data))
    elif case.method.upper() != case.operation.method.upper():
        assert response.status_code < 500
    else:
        case.validate_response(response, checks=CHECKS)
        if kind == "application/json":
            # Stricter than the schema: no field, code or event type that it does not list.
            check_answer(case.method.lower(), case.path, response.status_code, response.json())


def _cut_stream_short(response, **options):
    """A running game's stream has no end, so take what comes at once."""
    if response.headers.get("Content-Type", "").startswith("text/event-stream"):
        response.raw.connection.sock.settimeout(0.1)
        chunks = []
        with suppress(ReadTimeoutError):
            while chunk := response.raw.read1():
                chunks.append(chunk)
        response.close()
        response._content, response._content_consumed = b"".join(chunks), True
