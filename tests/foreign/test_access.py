from types import SimpleNamespace

from django.db import transaction
from django.urls import URLResolver, resolve

from ohhell.api import urls
from ohhell.server.streams import SCOPE_KEY
from tests.foreign.routes import ROUTES
from tests.foreign.routes.table import Statuses
from tests.foreign.world import World

METHODS = ("get", "post", "put", "patch", "delete")


def declared(patterns, prefix="api/v1/"):
    for pattern in patterns:
        route = prefix + str(pattern.pattern)
        if isinstance(pattern, URLResolver):
            yield from declared(pattern.url_patterns, route)
        else:
            view = pattern.callback.view_class
            yield from ((method.upper(), route) for method in METHODS if hasattr(view, method))


def status_for(caller, method, path, body):
    """Leaves nothing behind, so that every caller meets the same world."""
    # What the real server gives a stream to hand itself over with.
    caller.client.defaults["asgi.scope"] = {SCOPE_KEY: SimpleNamespace()}
    with transaction.atomic():
        answer = caller.upload(body) if isinstance(body, str) else caller.send(method, path, body)
        transaction.set_rollback(True)
    return answer.status


def test_every_route_gives_each_kind_of_caller_the_expected_status(db):
    world = World()
    callers = [getattr(world, role) for role in Statuses._fields]
    wrong, tried = {}, set()
    for route in ROUTES:
        path, body = route.path_in(world), route.body_in(world)
        tried.add((route.method, resolve(path).route))
        got = Statuses(*(status_for(caller, route.method, path, body) for caller in callers))
        if got != route.statuses:
            wrong[route.request] = got
    assert set(declared(urls.urlpatterns)) == tried, "Add the route to tests/foreign/routes/."
    assert wrong == {}
