from tests.foreign.routes.table import Route, accounts, anyone, club, logged_in, organiser

_OF_LEAGUE = ("", "ratings/", "ratings/export/csv/")
_OF_SEASON = ("", "standings/", "standings/export/xlsx/", "results/", "results/export/csv/")
_CLUB = "clubs/{club.club.id}/"
_PUBLIC_SEASON = "seasons/{public_club.season.id}/"


def _own_sheet(world):
    return {"game_id": world.own_sheet["id"]}


ROUTES = [
    Route("POST clubs/", accounts(201), {"name": "Peeters", "members": ["Ana", "Bart"]}),
    Route(
        "POST clubs/join/preview/",
        anyone(),
        lambda world: {"token": world.club.invite(lets_pick=True)},
    ),
    Route(f"GET {_CLUB}", club()),
    Route(f"PATCH {_CLUB}", organiser(), {"time_zone": "Europe/Brussels"}),
    Route("DELETE clubs/{group.id}/", club(404, 204)),
    Route(f"DELETE {_CLUB}", organiser(403)),
    Route(f"POST {_CLUB}members/", organiser(201), {"names": ["Zeno"]}),
    Route(f"PATCH {_CLUB}members/{{newcomer.id}}/", organiser(), {"name": "Nine"}),
    Route(f"PATCH {_CLUB}members/{{pia.id}}/", organiser(404), {"name": "Nine"}),
    Route(f"DELETE {_CLUB}members/{{newcomer.id}}/", organiser(204)),
    Route(
        f"POST {_CLUB}members/{{mia.id}}/merge/",
        organiser(),
        lambda world: {"other": str(world.newcomer.id)},
    ),
    Route("GET clubs/{merge.club_id}/merges/", club()),
    Route(f"DELETE {_CLUB}merges/{{merge.id}}/", club(404, 204)),
    Route("GET clubs/{invitation.club_id}/invitations/", organiser()),
    Route(f"POST {_CLUB}invitations/", organiser(201), {"lets_pick": True}),
    Route(f"DELETE {_CLUB}invitations/{{invitation.id}}/", organiser(204)),
    Route("PATCH leagues/{league.id}/", organiser(), {"members_score": False}),
    Route("PATCH leagues/{public_club.league.id}/", logged_in(403), {"public": False}),
    Route("GET leagues/{league.id}/games/", club()),
    Route("GET leagues/{public_club.league.id}/games/", logged_in(404)),
    Route(
        "POST leagues/{league.id}/seasons/",
        organiser(201),
        {"name": "2100", "starts_on": "2100-01-01"},
    ),
    Route("PATCH seasons/{season.id}/", organiser(), {"minimum_games": 2, "tie_breaks": ["wins"]}),
    Route(f"PATCH {_PUBLIC_SEASON}", logged_in(403), {"minimum_games": 2}),
    Route("DELETE seasons/{empty_season.id}/", organiser(204)),
    Route("POST seasons/{empty_season.id}/close/", organiser(), {}),
    Route("POST seasons/{season.id}/reopen/", organiser(), {}),
    Route(f"POST {_PUBLIC_SEASON}close/", logged_in(403), {}),
    Route("POST seasons/{season.id}/results/", club(404, 201), _own_sheet),
    Route(f"POST {_PUBLIC_SEASON}results/", logged_in(403), _own_sheet),
    Route("POST seasons/{season.id}/results/preview/", club(404, 200), _own_sheet),
    Route("GET results/{league_game.id}/", club()),
    Route("POST results/{league_game.id}/void/", organiser(204), {"reason": "Twice"}),
    Route("POST results/{league_game.id}/restore/", organiser(204), {}),
    Route("GET clubs/", logged_in()),
    Route("POST clubs/join/", accounts(), lambda world: {"token": world.club.invite()}),
    Route("GET clubs/{club.club.id}/members/", club()),
    Route("GET clubs/{public_club.club.id}/members/", logged_in(404)),
    Route("POST clubs/{club.club.id}/leave/", club(204, 409)),
    Route("GET leagues/", logged_in()),
    Route("GET leagues/{league.id}/members/{mia.id}/", club()),
    Route("GET leagues/{public_club.league.id}/members/{pia.id}/", anyone()),
    Route("GET leagues/{public_club.league.id}/members/{mia.id}/", logged_in(404)),
    *(Route(f"GET leagues/{{league.id}}/{route}", club()) for route in _OF_LEAGUE),
    *(Route(f"GET leagues/{{public_club.league.id}}/{route}", anyone()) for route in _OF_LEAGUE),
    *(Route(f"GET seasons/{{season.id}}/{route}", club()) for route in _OF_SEASON),
    *(Route(f"GET seasons/{{public_club.season.id}}/{route}", anyone()) for route in _OF_SEASON),
]
