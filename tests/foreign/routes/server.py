from tests.foreign.routes.table import Route, logged_in

# None of the table's callers is a superuser. tests/status/ has one.
ROUTES = [
    Route("GET server/status/", logged_in(403)),
    Route("POST server/test-mail/", logged_in(403), {"email": "boss@example.org"}),
    Route("POST server/backups/", logged_in(403)),
]
