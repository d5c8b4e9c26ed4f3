"""A good request to every route, and what each kind of caller gets for it.

Paths are filled in from a `World`, and a body is a function of one if it needs to be.
"""

from typing import Any, NamedTuple

from tests.foreign.world import SHEET, unique
from tests.support.choices import choose
from tests.support.people import PASSWORD


class Statuses(NamedTuple):
    anonymous: int
    guest: int
    outsider: int
    holder: int
    member: int
    organiser: int
    rival: int


class Route(NamedTuple):
    request: str
    statuses: Statuses
    body: Any = None

    @property
    def method(self):
        return self.request.partition(" ")[0]

    @property
    def template(self):
        return f"/api/v1/{self.request.partition(' ')[2]}"

    def path_in(self, world):
        return self.template.format_map(_Attributes(world))

    def body_in(self, world):
        return self.body(world) if callable(self.body) else self.body


class _Attributes:
    def __init__(self, world):
        self.world = world

    def __getitem__(self, name):
        return getattr(self.world, name)


def anyone(status=200):
    return Statuses(*[status] * 7)


def logged_in(status=200):
    return anyone(status)._replace(anonymous=401)


def accounts(status=200):
    return logged_in(status)._replace(guest=403)


def holder(status=200, others=404):
    return logged_in(others)._replace(holder=status)


def club(member=200, organiser=200):
    return logged_in(404)._replace(member=member, organiser=organiser)


def new_account(world):
    return {"username": unique("new"), "password": PASSWORD}


def on_paper(**body):
    return lambda world: {"revision": world.paper.read()["paper"]["revision"], **body}


NEW_PASSWORD = {"current_password": PASSWORD, "new_password": PASSWORD}
ACCOUNTS = [
    Route("POST auth/register/", anyone(201), new_account),
    Route("POST auth/guest/", anyone(201), {}),
    Route("POST auth/upgrade/", logged_in(400)._replace(guest=200), new_account),
    Route(
        "POST auth/login/",
        anyone(),
        lambda world: {"username": world.holder.user.username, "password": PASSWORD},
    ),
    Route("POST auth/logout/", logged_in(204), {}),
    Route("POST auth/password/", accounts(204), NEW_PASSWORD),
    Route("POST auth/password/forgot/", anyone(204), {"email": "ana@example.org"}),
    Route(
        "POST auth/password/reset/",
        anyone(204),
        lambda world: {"token": world.reset_token(), "new_password": PASSWORD},
    ),
    Route(
        "POST auth/confirm-email/", anyone(204), lambda world: {"token": world.confirmation_token()}
    ),
    Route("GET me/", logged_in()),
    Route("PATCH me/", logged_in(), {"name": "Ana"}),
    Route("PUT me/email/", accounts(), {"email": "ana@example.org", "password": PASSWORD}),
    Route("POST me/delete/", logged_in(204), {"password": PASSWORD}),
    Route("GET me/stream/", logged_in()),
    Route("GET me/export/", logged_in()),
    Route("GET me/rules/", logged_in()),
    Route("GET me/tables/", logged_in()),
    Route("POST stream-tickets/", logged_in(201)),
]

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
    Route("POST games/{finished.id}/rematch/", holder(201)),
    Route("POST games/{public_finished.id}/rematch/", holder(201, 403)),
    Route("GET games/{finished.id}/positions/1/", holder()),
    Route("GET games/{public_finished.id}/positions/1/", anyone()),
    Route("GET games/{public_playing.id}/positions/0/", anyone(409)),
    Route("POST games/{finished.id}/review/", holder(202)),
    Route("POST games/{public_finished.id}/review/", holder(202, 403)),
    Route("GET games/{finished.id}/review/", holder()),
    Route("GET games/{public_finished.id}/review/", holder(200, 403)),
]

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
PAPER = [
    Route("POST paper-games/", logged_in(201), {"names": ["Ana", "Bart", "Els"]}),
    Route(
        "POST paper-games/join/",
        logged_in(),
        lambda world: {"code": world.paper.read()["join_code"]},
    ),
    Route("PUT paper-games/{paper.id}/sharing/", holder(), {"public": True}),
    Route("PUT paper-games/{public_paper.id}/sharing/", holder(200, 403), {"public": False}),
    Route("PUT paper-games/{league_game.id}/sharing/", club(403, 200), {"public": True}),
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
    Route("POST imports/", logged_in(201), SHEET),
    Route("GET imports/{upload[id]}/", holder()),
    Route("GET players/", logged_in()),
    Route("GET players/{holder.player.id}/statistics/", logged_in()),
    Route("GET players/{note[player_id]}/statistics/", holder()),
]

_OF_LEAGUE = ("", "ratings/", "ratings/export/csv/")
_OF_SEASON = ("standings/", "standings/export/xlsx/", "results/", "results/export/csv/")
CLUBS = [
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

ROUTES = [*DESCRIPTIONS, *ACCOUNTS, *READING_GAMES, *ONLINE, *PAPER, *CLUBS]
