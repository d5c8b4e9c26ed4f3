from tests.foreign.routes.table import Route, logged_in
from tests.support.people import PASSWORD

ROUTES = [
    Route(
        "POST me/delete/", logged_in(204)._replace(organiser=409, rival=409), {"password": PASSWORD}
    ),
    Route("GET me/export/", logged_in()),
    Route("GET me/export/everything/", logged_in()),
]
