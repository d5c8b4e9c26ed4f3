from tests.foreign.routes.table import Route, anyone, holder, logged_in, organiser

ROUTES = [
    Route("GET tournaments/", logged_in()),
    Route("POST tournaments/", logged_in(201), {"seats": 3, "rules": {"max_cards": 2}}),
    Route("GET tournaments/{tournament.id}/", holder()),
    Route("GET tournaments/{daily.id}/", anyone()),
    # After those, or the fuzzer would take "daily" for an id.
    Route("GET tournaments/daily/", anyone()),
    Route(
        "POST tournaments/find/", logged_in(), lambda world: {"code": world.open_tournament.code}
    ),
    Route("PATCH tournaments/{tournament.id}/", holder(), {"name": "Friday"}),
    Route("PATCH tournaments/{daily.id}/", logged_in(403), {"name": "Friday"}),
    Route("DELETE tournaments/{empty_tournament.id}/", holder(204)),
    Route("POST tournaments/{tournament.id}/close/", holder()),
    Route("POST tournaments/{daily.id}/close/", logged_in(403)),
    Route("POST tournaments/{tournament.id}/enter/", holder(), {}),
    Route(
        "POST tournaments/{tournament.id}/enter/",
        logged_in(),
        lambda world: {"code": world.tournament.code},
    ),
    Route("GET tournaments/{tournament.id}/standings/", holder()),
    Route("GET tournaments/{daily.id}/standings/", anyone()),
    Route("GET tournaments/{tournament.id}/comparison/", holder()),
    Route("GET tournaments/{daily.id}/comparison/", anyone(403)),
    Route(
        "POST seasons/{season.id}/tournaments/",
        organiser(),
        lambda world: {"tournament_id": world.own_tournament.id},
    ),
    Route("POST tournaments/{season_tournament.id}/void/", organiser(204), {"reason": "Leaked"}),
    Route("POST tournaments/{season_tournament.id}/restore/", organiser(204)),
    Route("DELETE tournaments/{season_tournament.id}/season/", organiser(204)),
]
