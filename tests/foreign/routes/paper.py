from uuid import uuid4

from tests.foreign.routes.table import Route, anyone, club, holder, logged_in


def on_paper(**body):
    return lambda world: {"revision": world.paper.read()["paper"]["revision"], **body}


def _a_change():
    return {"id": str(uuid4()), "cells": [{"field": "decks", "was": 1, "value": 2}]}


_EDITS = [
    ("PATCH", "", {"decks": 2}),
    ("PATCH", "rounds/1/", {"scores": [5, 4, 3]}),
    ("POST", "seats/", {"name": "Els"}),
    ("PATCH", "seats/1/", {"name": "Chris"}),
    ("POST", "adjustments/", {"seat": 1, "points": 5, "reason": "Best hat"}),
    ("POST", "adjustments/0/remove/", {}),
    ("POST", "finish/", {}),
    ("POST", "go-on/", {}),
    ("POST", "cancel/", {}),
    ("POST", "undo/", {}),
]
# The revision is outdated, which only someone who may edit the game gets to hear.
_STALE = {"revision": 99}
ROUTES = [
    Route("POST paper-games/", logged_in(201), {"names": ["Ana", "Bart", "Els"]}),
    Route(
        "POST paper-games/",
        club(201, 201),
        lambda world: {"names": ["Mia", "Noor", "Otto"], "season": str(world.season.id)},
    ),
    Route(
        "POST paper-games/join/",
        logged_in(),
        lambda world: {"code": world.paper.read()["join_code"]},
    ),
    Route("PUT paper-games/{paper.id}/sharing/", holder(), {"public": True}),
    Route("PUT paper-games/{public_paper.id}/sharing/", holder(200, 403), {"public": False}),
    Route("PUT paper-games/{league_game.id}/sharing/", club(403, 200), {"public": True}),
    Route("GET paper-games/{paper.id}/context/", holder()),
    Route("GET paper-games/{public_paper.id}/context/", anyone()),
    Route("GET paper-games/{league_game.id}/context/", club()),
    *(
        Route(f"GET paper-games/{{{game}.id}}/{route}/", statuses)
        for route in ("sheet", "plan")
        for game, statuses in (
            ("paper", holder()),
            ("public_paper", anyone()),
            ("league_game", club()),
            ("playing", holder(409)),
        )
    ),
    Route("POST paper-games/plans/", anyone(), {"rules": {"preset": "classic"}}),
    *(
        Route(f"{method} paper-games/{{{game}.id}}/{route}", statuses, body)
        for method, route, body in (
            ("POST", "changes/", lambda world: {"changes": [_a_change()]}),
            ("POST", "new-code/", None),
            ("GET", "scorers/", None),
        )
        for game, statuses in (
            ("paper", holder()),
            ("public_paper", holder(200, 403)),
            ("league_game", club(403, 200)),
        )
    ),
    Route("DELETE paper-games/{paper.id}/scorers/{name_claim.player_id}/", holder(204)),
    Route("DELETE paper-games/{public_paper.id}/scorers/{name_claim.player_id}/", holder(204, 403)),
    Route("GET paper-games/{paper.id}/history/", holder()),
    Route("GET paper-games/{public_paper.id}/history/", anyone()),
    Route("GET paper-games/{league_game.id}/history/", club()),
    Route("GET paper-games/{playing.id}/history/", holder(409)),
    *(
        Route(f"{method} paper-games/{{{game}.id}}/{route}", statuses, body)
        for method, route, edit in _EDITS
        for game, statuses, body in (
            ("paper", holder(), on_paper(**edit)),
            ("public_paper", holder(409, 403), edit | _STALE),
            ("league_game", club(403, 409), edit | _STALE),
        )
    ),
    Route("GET written-names/", logged_in()),
    Route("POST written-names/", logged_in(201), {"name": "Mama", "note": "Tom's"}),
    Route("PATCH written-names/{note[player_id]}/", holder(), {"note": "Next door"}),
    Route("DELETE written-names/{unused_name[id]}/", holder(204)),
    Route("PUT written-names/{note[player_id]}/answer/", holder(), {"is_me": False}),
    Route("DELETE written-names/{note[player_id]}/answer/", holder(204)),
    Route(
        "PUT written-names/{name_claim.written_id}/claims/{name_claim.player_id}/",
        holder(),
        {"agreed": True},
    ),
    Route("GET players/", logged_in()),
    Route("GET players/{holder.player.id}/statistics/", logged_in()),
    Route("GET players/{note[player_id]}/statistics/", holder()),
]
