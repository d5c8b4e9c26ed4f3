from tests.foreign.routes.table import Route, holder, logged_in

# These devices are of the kind `fcm`, which no test server is set up for, so nothing is sent.
NEW_DEVICE = {"kind": "fcm", "token": "a-token", "name": "Phone"}
CHOICES = {"result": False, "quiet_hours": True, "time_zone": "Europe/Brussels"}
ROUTES = [
    Route("GET me/devices/", logged_in()),
    Route("POST me/devices/", logged_in(201), NEW_DEVICE),
    Route("DELETE me/devices/{device.id}/", holder(204)),
    Route("GET me/push/", logged_in()),
    Route("PATCH me/push/", logged_in(), CHOICES),
    Route("POST me/push/test/", logged_in(202)),
]
