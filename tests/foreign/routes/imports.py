from tests.foreign.routes.table import Route, club, holder, logged_in
from tests.foreign.world import SHEET

ROUTES = [
    Route("POST imports/", logged_in(201), SHEET),
    Route("GET imports/{upload[id]}/", holder()),
    Route("GET imports/", logged_in()),
    Route("POST imports/{preview[id]}/preview/", holder(), {"date_order": "dmy"}),
    Route(
        "POST imports/{preview[id]}/confirm/",
        holder(),
        lambda world: {"revision": world.preview["revision"]},
    ),
    Route("POST imports/{upload[id]}/undo/", holder()),
    Route("GET imports/{league_preview[id]}/", club(404)),
    Route("POST imports/{league_preview[id]}/preview/", club(404), {}),
    Route("GET imports/memory/", logged_in()),
    Route("DELETE imports/memory/", logged_in(204)),
]
