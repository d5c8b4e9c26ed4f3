from tests.foreign.routes.table import Route, logged_in
from tests.support.people import PASSWORD

ROUTES = [
    Route("POST me/delete/", logged_in(204), {"password": PASSWORD}),
    Route("GET me/export/", logged_in()),
]
