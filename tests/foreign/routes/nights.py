from tests.foreign.routes.table import Route, logged_in

ROUTES = [
    Route("GET me/tables/", logged_in()),
]
