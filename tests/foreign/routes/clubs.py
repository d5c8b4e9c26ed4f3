from tests.foreign.routes.table import Route, accounts, anyone, club, logged_in

_OF_LEAGUE = ("", "ratings/", "ratings/export/csv/")
_OF_SEASON = ("standings/", "standings/export/xlsx/", "results/", "results/export/csv/")
ROUTES = [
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
