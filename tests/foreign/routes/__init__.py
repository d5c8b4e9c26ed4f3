"""A good request to every route, and what each kind of caller gets for it.

Paths are filled in from a `World`, and a body is a function of one if it needs to be.
"""

from tests.foreign.routes import (
    accounts,
    chat,
    clubs,
    disputes,
    friends,
    games,
    imports,
    nights,
    paper,
    personal_data,
    push,
    server,
    tournaments,
)

_AREAS = (
    accounts,
    personal_data,
    push,
    games,
    friends,
    chat,
    tournaments,
    paper,
    imports,
    clubs,
    nights,
    disputes,
    server,
)
ROUTES = [route for area in _AREAS for route in area.ROUTES]
