from tests.foreign.routes.table import Route, anyone, club, holder, logged_in
from tests.support.choices import choose

DESCRIPTIONS = [
    Route("GET ", anyone(302)),
    Route("GET schema/", anyone()),
    Route("GET docs/", anyone()),
    Route("GET rules/", anyone()),
    Route("POST rules/preview/", anyone(), {"seats": 4}),
]

READING_GAMES = [
    Route(f"GET games/{{{game}.id}}/{route}", statuses)
    for route in ("", "events/", "stream/", "scorecard/", "record/", "export/csv/", "export/json/")
    for game, statuses in (
        ("playing", holder()),
        ("public_playing", anyone()),
        ("paper", holder()),
        ("league_game", club()),
    )
]

ONLINE = [
    Route("GET lobby/", anyone()),
    Route("GET games/", logged_in()),
    Route("POST games/", logged_in(201), {"seats": 3}),
    Route("POST games/join/", logged_in(), lambda world: {"code": world.waiting.code}),
    Route("POST games/{club_waiting.id}/join/", club(), {}),
    Route("POST games/{waiting.id}/join/", holder(), {}),
    Route("POST games/{public_waiting.id}/join/", logged_in(), {}),
    Route("POST games/{playing.id}/leave/", holder(204)),
    # To a spectator, leaving looks like a repeat.
    Route("POST games/{public_playing.id}/leave/", logged_in(204)),
    Route("POST games/{playing.id}/reclaim/", holder()),
    Route("POST games/{public_playing.id}/reclaim/", holder(200, 403)),
    Route("POST games/{waiting.id}/cancel/", holder()),
    Route("POST games/{public_waiting.id}/cancel/", holder(200, 403)),
    Route("PUT games/{waiting.id}/bots/1/", holder(), {}),
    Route("PUT games/{public_waiting.id}/bots/1/", holder(200, 403), {}),
    Route("DELETE games/{waiting.id}/bots/3/", holder()),
    Route("DELETE games/{public_waiting.id}/bots/3/", holder(200, 403)),
    Route("POST games/{playing.id}/moves/", holder(), lambda world: choose(world.playing.view())),
    Route(
        "POST games/{public_playing.id}/moves/",
        holder(200, 403),
        lambda world: choose(world.public_playing.view()),
    ),
    Route("PUT games/{playing.id}/vote/", holder(), {"rounds": 1}),
    Route("PUT games/{public_playing.id}/vote/", holder(200, 403), {"vote": "stop", "rounds": 1}),
    Route("POST games/{finished.id}/rematch/", holder(201), {"offer": True}),
    Route("POST games/{public_finished.id}/rematch/", holder(201, 403), {}),
    Route("GET games/{finished.id}/positions/1/", holder()),
    Route("GET games/{public_finished.id}/positions/1/", anyone()),
    Route("GET games/{public_playing.id}/positions/0/", anyone(409)),
    Route("POST games/{finished.id}/review/", holder(202)),
    Route("POST games/{public_finished.id}/review/", holder(202, 403)),
    Route("GET games/{finished.id}/review/", holder()),
    Route("GET games/{public_finished.id}/review/", holder(200, 403)),
    Route("POST games/{finished.id}/accuracy/", holder(202)),
    Route("POST games/{public_finished.id}/accuracy/", holder(202, 403)),
    Route("GET games/{finished.id}/accuracy/", holder()),
    Route("GET games/{public_finished.id}/accuracy/", anyone()),
    Route("GET games/{public_playing.id}/accuracy/", anyone(409)),
    Route("POST me/reviews/", logged_in(), {}),
]

ROUTES = [*DESCRIPTIONS, *READING_GAMES, *ONLINE]
