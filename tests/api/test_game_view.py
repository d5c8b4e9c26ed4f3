import uuid

import pytest

from tests.support.tables import TestTable

READS = ["", "events/", "scorecard/", "record/"]


def test_the_view_has_all_that_is_needed_to_draw_the_table(table):
    table.play(1, 0, 0, "9H")
    view = table.view(1)
    assert view["round"] == {
        "number": 1,
        "cards": 2,
        "dealer": 2,
        "trump": "D",
        "trump_card": "7D",
        "doubled": False,
        "blind": False,
        "phase": "playing",
        "turn": 1,
        "deadline": None,
        "hooked_bid": None,
        "bids": [1, 0, 0],
        "tricks_won": [0, 0, 0],
        "trick": [{"seat": 0, "card": "9H"}],
        "open_cards": [],
    }
    assert view["me"] == {
        "seat": 1,
        "hand": ["4H", "QH"],
        "legal_bids": [],
        "legal_cards": ["4H", "QH"],
        "next_card": None,
        "last_seen": 0,
    }
    assert view["move_number"] == 4
    assert table.view(2)["me"]["legal_cards"] == []


def test_the_dealer_sees_which_bid_is_hooked(table):
    table.play(1, 0)
    assert (table.view(2)["me"]["legal_bids"], table.view(0)["round"]["hooked_bid"]) == ([0, 2], 1)


def test_a_bid_of_zero_is_a_bid_everywhere(table):
    table.play(0)
    assert table.view()["round"]["bids"] == [0, None, None]
    assert table.view()["round"]["turn"] == 1
    assert table.events()[-2]["bid"] == 0
    cells = table.people[0].get(f"{table.path}scorecard/").json["rounds"][0]["cells"]
    assert [cell["bid"] for cell in cells] == [0, None, None]
    assert table.send(0, bid=0, move_number=0).status == 200
    assert table.send(0, bid=1).refusal == (409, "not_your_turn")


def test_the_last_trick_outlives_its_round_and_the_game(table):
    table.play(1, 0, 0, "9H", "QH", "2C", "4H", "3D", "AS")
    last = {
        "round": 1,
        "cards": [{"seat": 1, "card": "4H"}, {"seat": 2, "card": "3D"}, {"seat": 0, "card": "AS"}],
        "winner": 2,
    }
    assert (table.view()["round"]["number"], table.view()["last_trick"]) == (2, last)
    table.play(1, 1, 1)
    table.step()
    assert table.view()["last_trick"] == last
    table.finish()
    assert (table.view()["round"], table.view()["last_trick"]["round"]) == (None, 2)


def test_in_a_blind_round_you_see_every_card_but_your_own(db, stack_deck, anonymous):
    stack_deck((["AS", "KH", "2D"], "7D"))
    table = TestTable(3, public=True)
    view = table.view(1)
    assert (view["round"]["blind"], view["me"]["hand"]) == (True, [])
    assert view["round"]["open_cards"] == [{"seat": 0, "card": "AS"}, {"seat": 2, "card": "2D"}]
    assert anonymous.get(table.path).json["round"]["open_cards"] == []


def test_the_server_plays_a_blind_round_once_the_bids_are_in(db, stack_deck):
    stack_deck((["AS", "KH", "2D"], "7D"))
    table = TestTable(3)
    table.play(0, 1, 1)
    view = table.view()
    assert (view["round"]["number"], view["move_number"], view["last_trick"]["winner"]) == (2, 6, 2)
    assert [seat["total"] for seat in view["seats"]] == [10, -1, 11]
    assert {e["made_by"] for e in table.events() if e["type"] == "card_played"} == {"server"}


def test_a_full_deck_has_no_trump(db):
    round = TestTable(4, sequence="down", max_cards=13).view()["round"]
    assert (round["cards"], round["trump"], round["trump_card"]) == (13, None, None)


def test_a_spectator_has_no_hand_and_no_code(db, outsider, anonymous):
    table = TestTable(3, public=True, preset="classic")
    view = outsider.get(table.path).ok()
    assert (view["me"], view["join_code"]) == (None, None)
    assert anonymous.get(table.path).ok() == view


@pytest.mark.parametrize("route", READS)
def test_a_private_game_looks_like_no_game(table, outsider, anonymous, route):
    for caller, status in ((outsider, 404), (anonymous, 401)):
        answer = caller.get(table.path + route)
        assert answer.status == status
        assert answer.json == caller.get(f"games/{uuid.uuid4()}/{route}").json


@pytest.mark.parametrize("route", READS)
def test_anyone_may_follow_a_public_game(db, anonymous, route):
    assert anonymous.get(TestTable(3, public=True).path + route).status == 200


def test_an_id_may_be_in_upper_case(table):
    assert table.people[0].get(f"games/{str(table.id).upper()}/").ok() == table.view()
