import pytest
from django.db import IntegrityError, connection
from django.test.utils import CaptureQueriesContext

from games.models import Bid, Event, EventType, PlayedCard, Round, Seat, Trick
from games.online import position
from games.online.game_view import game_view
from games.online.lobby import create_game
from games.online.position import changing
from games.rules import resolve_rules
from games.tables import read_table
from players.models import Player
from tests.support.choices import choose
from tests.support.statements import count_statements
from tests.support.tables import TestTable


@pytest.mark.parametrize(
    ("model", "change"),
    [
        (Bid, {"value": 2, "move_number": 50}),
        (PlayedCard, {"trick_number": 2, "move_number": 50}),
        (PlayedCard, {"card": "AS", "move_number": 50}),
        (PlayedCard, {"card": "XX", "trick_number": 2, "move_number": 50}),
        (Trick, {"winner": 0}),
        (Round, {"cards": 5}),
        (Seat, {"number": 7}),
        (Event, {"type": "other"}),
    ],
    ids=lambda value: getattr(value, "__name__", None) or "-".join(value),
)
def test_the_database_refuses_a_second_copy(table, model, change):
    table.play(1, 0, 0, "9H", "QH", "2C")
    row = model.objects.order_by("id").values().first()
    with pytest.raises(IntegrityError):
        model.objects.create(**{**row, "id": None, **change})


def test_a_player_needs_no_login(db):
    player = Player.objects.create(name="Oma")
    game = create_game(player, seats=3, rules=resolve_rules(3)).game
    assert read_table(game.id).seats[0].name == "Oma"


def test_a_game_keeps_the_rules_it_was_created_with(db, monkeypatch):
    table = TestTable(3)
    before = table.view()
    monkeypatch.setattr("games.rules.catalogue.PRESETS", {})
    assert table.view() == before


def test_a_reader_ignores_moves_that_land_while_it_reads(table, monkeypatch):
    for moves in ((1, 0, 0), ("9H", "QH", "2C", "4H", "3D", "AS")):
        player = table.people[0].player
        expected = game_view(position.read_position(table.id), player)
        earlier = read_table(table.id)
        table.play(*moves)
        with monkeypatch.context() as patch:
            patch.setattr(position, "read_table", lambda game_id, earlier=earlier: earlier)
            assert game_view(position.read_position(table.id), player) == expected


def test_a_move_costs_the_same_queries_in_every_round(db):
    table = TestTable(3, max_cards=3, repeat_turn=True, min_cards=2)
    costs, round_trips = {}, {}
    while (game := table.game).status == "playing":
        view = table.view(game.turn)
        move, round = choose(view), view["round"]
        with CaptureQueriesContext(connection) as queries:
            table.people[game.turn].post(f"{table.path}moves/", move).ok()
        ends_trick = len(round["trick"]) == 2
        ends_round = ends_trick and len(view["me"]["hand"]) == 1
        kind = (
            "bid" if "bid" in move else "round" if ends_round else "trick" if ends_trick else "card"
        )
        if not (ends_round and round["number"] == 4):
            costs.setdefault(kind, set()).add(count_statements(queries))
            round_trips.setdefault(kind, set()).add(len(queries))
    # Each count includes the token's query and the two that open and close the transaction.
    assert costs == {"bid": {10}, "card": {10}, "trick": {11}, "round": {20}}
    if connection.vendor == "postgresql":
        assert round_trips == {"bid": {5}, "card": {5}, "trick": {5}, "round": {9}}


def test_a_change_to_a_field_that_is_never_saved_fails_the_test_that_makes_it(table):
    def change_the_clock():
        with changing(table.id) as position:
            position.game.turn_seconds = 60
            position.log.add({"type": EventType.HOST_CHANGED, "seat": 0})

    with pytest.raises(AssertionError, match="turn_seconds"):
        change_the_clock()
