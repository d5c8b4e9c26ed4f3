"""What caches and compressors may do with the answer of every route."""

import gzip
import json
import re
from types import SimpleNamespace

import pytest
from django.db import transaction

from ohhell.server.streams import SCOPE_KEY
from tests.foreign.routes import ROUTES
from tests.foreign.routes.table import Statuses
from tests.foreign.world import World
from tests.support.contract import documented_path, openapi

pytestmark = pytest.mark.standalone

# Wider than what the middleware looks for: a field named like a secret, whatever it holds, or a
# value that looks like a token or like something signed, whatever its name.
LOOKS_SECRET = re.compile(
    rb'"(\w+_)?(token|ticket|secret|password|private_key|p256dh)": ?"'
    rb"|\b[0-9a-f]{64}\b|\w:[\w-]{43}(?![\w-])"
)


def answer_to(caller, route, world, **headers):
    """The response and its decoded body. A change is undone, but not a key that a read made."""
    headers |= {"Authorization": f"Bearer {caller.token}"} if caller.token else {}
    path, body = route.path_in(world), route.body_in(world)
    with transaction.atomic():
        response = caller.client.generic(
            route.method,
            path,
            "" if body is None else json.dumps(body),
            "application/json",
            headers={"Accept-Encoding": "gzip", **headers},
            **{"asgi.scope": {SCOPE_KEY: SimpleNamespace()}},
        )
        content = response.getvalue()
        transaction.set_rollback(route.method != "GET")
    caller.client.cookies.clear()
    return response, gzip.decompress(content) if "Content-Encoding" in response else content


def callers_of(route, world, allowed):
    statuses = zip(Statuses._fields, route.statuses, strict=True)
    return [getattr(world, role) for role, status in statuses if (status < 400) == allowed]


def world_with_everyone():
    world = World()
    for role in Statuses._fields:
        getattr(world, role)
    return world


def test_no_answer_is_for_a_shared_cache_and_no_secret_is_kept_or_compressed(db):
    world, with_a_secret = world_with_everyone(), set()
    for route in ROUTES:
        for caller in callers_of(route, world, allowed=True)[-1:]:
            response, content = answer_to(caller, route, world)
            directives = set(response["Cache-Control"].split(", "))
            if LOOKS_SECRET.search(content) or "event-stream" in response.get("Content-Type", ""):
                with_a_secret.add(route.request)
                assert "no-store" in directives, f"Use never_cache on {route.request}."
            if "no-store" in directives:
                assert "private" in directives, route.request
                assert not {"Content-Encoding", "ETag"} & set(response.headers), route.request
            else:
                assert directives == {"private", "no-cache"}, route.request
                assert {"Authorization", "Cookie"} <= set(response["Vary"].split(", "))
                if len(content) > 1000 and "json" in response["Content-Type"]:
                    assert response["Content-Encoding"] == "gzip", route.request
    assert with_a_secret >= {
        *(f"POST auth/{name}/" for name in ("register", "guest", "login")),
        "POST stream-tickets/",
        "POST clubs/{club.club.id}/invitations/",
        "GET clubs/{invitation.club_id}/invitations/",
        "GET me/stream/",
    }


def test_a_read_has_the_etag_that_the_schema_promises_and_only_the_allowed_get_304(db):
    world, promised = world_with_everyone(), 0
    for route in (each for each in ROUTES if each.method == "GET" and 200 in each.statuses):
        if (path := documented_path("get", route.path_in(world))) is None:
            continue
        caller = callers_of(route, world, allowed=True)[-1]
        etag = answer_to(caller, route, world)[0].get("ETag")
        is_promised = "ETag" in openapi()["paths"][path]["get"]["responses"]["200"].get(
            "headers", {}
        )
        assert bool(etag) == is_promised, f"See _WITHOUT_ETAG in the schema for {route.request}."
        if etag:
            promised += 1
            again = {"If-None-Match": etag}
            assert answer_to(caller, route, world, **again)[0].status_code == 304, route.request
            for refused in callers_of(route, world, allowed=False)[:2]:
                assert answer_to(refused, route, world, **again)[0].status_code >= 400
    assert promised > 50
