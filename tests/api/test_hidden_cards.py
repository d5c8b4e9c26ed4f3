"""Dealing the cards that a viewer may not see differently changes nothing that they receive."""

import re

import pytest
from django.test import Client

from players.models import User
from tests.support.contract import openapi
from tests.support.people import Caller, Person
from tests.support.tables import TestTable

pytestmark = pytest.mark.standalone

# A game's id finds nothing in these.
OTHER_THINGS = re.compile(r"/api/v1/(clubs|imports|leagues|seasons|tournaments)/\{id\}")
VARIES = re.compile(
    r"[0-9a-f]{8}(-[0-9a-f-]{27})?|\d{4}-\d\d-\d\dT[\d:.]+Z|'join_code': '\w+'"
    r"|\d\d:\d\d:\d\d|\d+(:\d\d)? [ap]\.m\.|noon|midnight|value=\"\w{64}\""
)
# Cards that are hidden in one deal or the other, and one that is in neither.
CARDS = ["AS", "KH", "2D", "3C", "9H", "QH", "5C", "KS", "KD", "JH", "2C", "6S"]
# Moves that the position refuses whatever the deal, so that trying them changes nothing.
ATTEMPTS = [{"bid": 9}, *({"card": card} for card in CARDS)]

OPEN = (["2H 9H AS", "4H QH 5C", "3H 2C 3D"], "7D")
# For each viewer, another deal that looks the same to them through the moves below.
OPEN_TWINS = {
    0: ["2H 9H AS", "4H KS AD", "3H JH TC"],
    1: ["2H KD 8S", "4H QH 5C", "3H JH TC"],
    2: ["2H KD 8S", "4H KS AD", "3H 2C 3D"],
    None: ["2H KD 8S", "4H KS AD", "3H JH TC"],
}
BLIND = (["AS", "KH", "2D"], "7D")
BLIND_TWINS = {
    0: ["3C", "KH", "2D"],
    1: ["AS", "3C", "2D"],
    2: ["AS", "KH", "3C"],
    None: ["3C", "4C", "5C"],
}
HOUSE_RULES = {"hand_sizes": [3], "trumps": ["S"], "double_trumps": ["S"], "break_trump": True}
HOUSE_RULES |= {"first_lead": "highest_bidder"}
ROUNDS = {
    "open": (OPEN, OPEN_TWINS, {"min_cards": 3}, [1, 0, 1, "2H", "4H", "3H"]),
    "blind": (BLIND, BLIND_TWINS, {}, [0, 1]),
    # Seat 0 bids highest and holds one trump, which it may not lead.
    "house": ((OPEN[0], None), OPEN_TWINS, HOUSE_RULES, [1, 0, 1, "2H", "4H", "3H"]),
}


def readable_routes():
    """Every GET in the schema, so that a new route is covered without being listed."""
    paths = [path for path, methods in openapi()["paths"].items() if "get" in methods]
    return [path for path in paths if not (path.endswith("stream/") or OTHER_THINGS.match(path))]


def received_by(caller, table):
    places = {"id": table.id, "member_id": table.id, "game_id": table.id, "move_number": 0}
    # Sorted before the ids are filled in, because a random id sorts on either side of "daily".
    paths = dict.fromkeys(
        path.format(**places, file_type=kind)
        for path in sorted(readable_routes())
        for kind in ("json", "csv")
    )
    answers = [caller.get(path) for path in paths]
    answers.append(caller.post(f"{table.path}join/"))
    legal = (caller.get(table.path).json["me"] or {}).get("legal_cards", [])
    number = table.game.move_number
    answers += [
        caller.post(f"{table.path}moves/", {"move_number": number, **move})
        for move in ATTEMPTS
        if move.get("card") not in legal
    ]
    assert table.game.move_number == number
    return str([(answer.status, answer.json) for answer in answers])


def transcript(stack_deck, people, deal, rules, moves, look):
    stack_deck(deal)
    table = TestTable(people, public=True, **rules)
    seen = [look(table)]
    for move in moves:
        table.play(move)
        seen.append(look(table))
    table.game.delete()
    return [VARIES.sub("", text) for text in seen]


@pytest.fixture
def people(db):
    return [Person(name) for name in ("ana", "bart", "chloe")]


@pytest.mark.parametrize("kind", ROUNDS)
@pytest.mark.parametrize("viewer", [0, 1, 2, "spectator", "anonymous"])
def test_no_route_event_or_error_depends_on_a_hidden_card(
    people, outsider, stack_deck, kind, viewer
):
    deal, twins, rules, moves = ROUNDS[kind]
    seat = viewer if isinstance(viewer, int) else None
    caller = people[seat] if seat is not None else outsider if viewer == "spectator" else Caller()
    first, second = (
        transcript(stack_deck, people, each, rules, moves, lambda table: received_by(caller, table))
        for each in (deal, (twins[seat], deal[1]))
    )
    assert first == second


def test_the_comparison_notices_a_card_that_is_shown(people, stack_deck):
    first, second = (
        transcript(stack_deck, people, deal, {}, [], lambda table: received_by(people[1], table))
        for deal in (BLIND, (BLIND_TWINS[0], "7D"))
    )
    assert first != second


@pytest.mark.parametrize("kind", ROUNDS)
def test_a_superuser_in_the_admin_sees_no_unplayed_card(people, stack_deck, kind):
    deal, twins, rules, moves = ROUNDS[kind]
    admin = Client()
    admin.force_login(User.objects.create_superuser("root"))

    def look(table):
        routes = ("", f"{table.id}/change/", f"{table.id}/history/")
        pages = [admin.get(f"/admin/games/game/{route}") for route in routes]
        assert [page.status_code for page in pages] == [200] * 3
        return "".join(page.text for page in pages)

    first, second = (
        transcript(stack_deck, people, each, rules, moves, look)
        for each in (deal, (twins[None], deal[1]))
    )
    assert first == second
