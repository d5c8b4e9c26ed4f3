"""What an online game tells a bot that reads the game so far."""

from random import Random

import pytest

from games.bots import GameSoFar
from games.online import automatic, game_so_far
from games.online.position import read_position
from games.rules import seat_view
from games.stored_rounds import finished_rounds
from tests.support.tables import TestTable

pytestmark = pytest.mark.django_db


def table_in_round(number, **rules):
    table = TestTable(1, bots=2, **rules)
    table.play_until(lambda game: game.round_number == number and game.turn == 1, Random(1))
    return table


def test_it_has_the_totals_the_rounds_to_come_and_only_the_latest_finished_rounds(monkeypatch):
    monkeypatch.setattr(game_so_far, "REMEMBERED_ROUNDS", 2)
    table = table_in_round(4, hand_sizes=[1, 1, 2, 2, 3, 1])
    game = game_so_far.read_game_so_far(read_position(table.id))
    assert game.totals == tuple(seat["total"] for seat in table.view()["seats"])
    assert game.rounds_to_come == (3, 1)
    ends = finished_rounds(table.game)[1:]
    assert game.finished_rounds == tuple(seat_view(end, None) for end in ends)


def test_an_open_ended_game_has_no_known_last_round():
    table = table_in_round(1, hand_sizes=[2, 1], open_ended=True)
    assert game_so_far.read_game_so_far(read_position(table.id)).rounds_to_come is None


@pytest.mark.parametrize(("level", "times"), [("strong", 0), ("expert", 1)])
def test_only_expert_pays_for_reading_the_game(monkeypatch, level, times):
    table, reads = table_in_round(2, hand_sizes=[1, 3]), []
    table.game.seats.exclude(bot="").update(bot=level)
    monkeypatch.setattr(automatic, "read_game_so_far", lambda _: reads.append(1) or GameSoFar())
    automatic.advance(table.id)
    assert len(reads) == times


def test_expert_plays_a_game_to_its_end(caplog, monkeypatch):
    monkeypatch.setattr("games.bots.expert.EFFORT", 0)
    table = TestTable(1, seats=3, body={"bots": ["expert"] * 2}, hand_sizes=[2, 3, 1])
    table.finish(Random(1))
    assert table.game.status == "finished"
    assert "bot failed" not in caplog.text
