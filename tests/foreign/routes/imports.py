from tests.foreign.routes.table import Route, holder, logged_in
from tests.foreign.world import SHEET

ROUTES = [
    Route("POST imports/", logged_in(201), SHEET),
    Route("GET imports/{upload[id]}/", holder()),
]
