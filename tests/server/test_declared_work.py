"""A view that makes a file or hashes a password cannot forget to say so."""

import pytest
from django.contrib.auth.hashers import MD5PasswordHasher

from ohhell.server.application import work_at
from players.work import Work
from tests.foreign.routes import ROUTES
from tests.transfer.test_routes import answer_to, callers_of, world_with_everyone

pytestmark = pytest.mark.standalone

ID = "0" * 8 + "-0000" * 3 + "-" + "0" * 12


def test_each_route_declares_the_slow_work_that_it_is_seen_to_do(db, monkeypatch):
    world, encode, hashed, seen = world_with_everyone(), MD5PasswordHasher.encode, [], set()
    for route in ROUTES:
        route.path_in(world), route.body_in(world)
    monkeypatch.setattr(MD5PasswordHasher, "encode", lambda *a: hashed.append(1) or encode(*a))
    for route in ROUTES:
        for caller in callers_of(route, world, allowed=True)[-1:]:
            hashed.clear()
            response, _ = answer_to(caller, route, world)
            work = work_at(route.path_in(world).partition("?")[0])
            if "attachment" in response.get("Content-Disposition", ""):
                assert work is Work.FILE, route.request
                seen.add(work)
            if hashed:
                assert work is Work.PASSWORD, route.request
                seen.add(work)
    assert seen == {Work.FILE, Work.PASSWORD}


@pytest.mark.parametrize(
    ("path", "work"),
    [
        (f"/api/v1/games/{ID}/moves/", Work.MOVE),
        ("/api/v1/lobby/", Work.ORDINARY),
        ("/api/v1/imports/", Work.UPLOAD),
        ("/no/such/page", Work.ORDINARY),
        (f"/leagues/{ID}/seasons/{ID}/results.xlsx", Work.FILE),
        (f"/leagues/{ID}/ratings.csv", Work.FILE),
        (f"/leagues/{ID}/", Work.REPORT),
        ("/clubs/join/", Work.PASSWORD),
        ("/admin/login/", Work.PASSWORD),
        ("/admin/games/game/", Work.REPORT),
        (f"/admin/leagues/league/{ID}/upload/", Work.UPLOAD),
    ],
)
def test_an_address_has_the_work_of_its_view(path, work):
    assert work_at(path) is work


@pytest.mark.parametrize("path", ["/", "/score/", "/service-worker.js", "/manifest.webmanifest"])
def test_the_client_loads_without_the_database(client, path):
    """This test has no database, so a query would fail it."""
    client.cookies["sessionid"] = "a-session-that-would-be-looked-up"
    assert work_at(path) is Work.NO_DATABASE
    assert client.get(path).status_code == 200
