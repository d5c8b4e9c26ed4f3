from games.models import Game
from tests.foreign.routes.table import Route, club, logged_in


def on(night, more=lambda world: {}):
    return lambda world: {"version": world.version_of(night), **more(world)}


def _who_came(world):
    return {"members": [str(member.id) for member in world.came]}


def _moves(world):
    return {"moves": [{"member_id": str(member.id), "table": 2} for member in world.came]}


def _correction(world):
    names = {"Mia": 30, "Noor": 20, "Otto": 10, "Piet": 5}
    return {
        "revision": Game.objects.get(id=world.league_game.id).revision,
        "reason": "Piet was left off",
        "players": [
            {"member_id": str(world.club.member(name).id), "total": total}
            for name, total in names.items()
        ],
    }


_ORGANISER = club(403, 200)
ROUTES = [
    Route("GET me/tables/", logged_in()),
    Route("GET seasons/{night.season_id}/nights/", club()),
    Route("GET seasons/{public_club.season.id}/nights/", logged_in(404)),
    Route("POST seasons/{season.id}/nights/", club(403, 201), _who_came),
    Route("GET nights/{night.id}/", club()),
    Route(
        "PATCH nights/{night.id}/",
        _ORGANISER,
        on("night", lambda world: {"held_on": "2026-03-14"}),
    ),
    Route("PUT nights/{night.id}/attendance/", _ORGANISER, on("night", _who_came)),
    Route("POST nights/{night.id}/draw/", _ORGANISER, on("night")),
    Route("POST nights/{night.id}/moves/", _ORGANISER, on("night", _moves)),
    Route("POST nights/{night_to_start.id}/tables/1/start/", _ORGANISER, on("night_to_start")),
    Route("POST nights/{night_to_delete.id}/delete/", club(403, 204), on("night_to_delete")),
    Route("POST results/{league_game.id}/correction/", _ORGANISER, _correction),
]
