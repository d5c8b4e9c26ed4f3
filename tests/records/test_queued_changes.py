"""A client that keeps the sheet itself: its own ids, and batches of changes to cells."""

from functools import partial
from uuid import uuid4

import pytest

from games.models import Game
from players.models import Player
from tests.support.paper import NAMES, PaperGame
from tests.support.people import Caller
from tests.support.races import race


def cell(field, value, was=None, **place):
    return {"field": field, "was": was, "value": value, **place}


def change(*cells, **more):
    return {"id": str(uuid4()), "cells": list(cells), **more}


def bid(seat, value, was=None, round=1):
    return change(cell("bid", value, was, round=round, seat=seat))


def a_round(number, bids, tricks):
    return [
        change(cell(field, value, round=number, seat=seat))
        for field, values in (("bid", bids), ("tricks", tricks))
        for seat, value in enumerate(values)
    ]


def send(game, *changes, by=None):
    return (by or game.scorer).post(f"paper-{game.path}changes/", {"changes": list(changes)})


def saves(game, *changes):
    answer = send(game, *changes).ok()
    assert answer["refused"] is None
    assert answer["saved"] == [each["id"] for each in changes]
    return answer["sheet"]


def refusal(game, *changes):
    before = game.state()
    refused = send(game, *changes).ok()["refused"]
    assert game.state() == before
    return refused["error"]["code"]


@pytest.fixture
def second(paper, bart):
    bart.post("paper-games/join/", {"code": paper.read()["join_code"]}).ok()
    return bart


def test_a_game_is_created_once_under_the_clients_id(ana, bart):
    body = {"id": str(uuid4()), "names": NAMES}
    first = ana.post("paper-games/", body)
    assert (first.status, first.json["id"]) == (201, body["id"])
    assert ana.post("paper-games/", body).ok() == first.json
    assert bart.post("paper-games/", body).refusal == (409, "id_taken")
    assert (Game.objects.count(), Player.objects.filter(name="Dirk").count()) == (1, 1)


@pytest.mark.django_db(transaction=True)
def test_retries_that_overtake_each_other_count_once(ana):
    body = {"id": str(uuid4()), "names": NAMES, "first_dealer": 2}
    answers = race(*[partial(Caller(ana.token).post, "paper-games/", body)] * 3)
    assert [answer.status for answer in answers] == [201] * 3
    penalty = {"seat": 0, "points": -5, "reason": "Revoke"}
    batch = {"changes": [bid(0, 1), change(cell("adjustment", penalty))]}
    path = f"paper-games/{body['id']}/changes/"
    answers = race(*[partial(Caller(ana.token).post, path, batch)] * 3)
    assert {answer.ok()["game"]["paper"]["revision"] for answer in answers} == {2}


def test_a_whole_game_in_one_batch_is_the_same_game_and_can_be_sent_again(ana, paper):
    rounds = [([1, 0, 0], [1, 0, 1]), ([2, 0, 0], [2, 1, 0]), ([1, 0, 1], [0, 0, 1])]
    changes = [each for at, numbers in enumerate(rounds, 1) for each in a_round(at, *numbers)]
    saves(paper, *changes[:7])
    assert saves(paper, *changes) == saves(paper, *changes)
    assert paper.read("scorecard/") == PaperGame(ana).play().read("scorecard/")
    assert (paper.read()["status"], len(paper.history())) == ("finished", 18)


def test_a_change_that_changed_nothing_is_not_made_when_it_comes_again(paper, second):
    send(paper, bid(0, 2), by=second).ok()
    same_bid, taken_back = bid(0, 2), bid(0, None, was=2)
    saves(paper, same_bid, taken_back)
    saves(paper, same_bid, taken_back)
    assert paper.read()["round"]["bids"] == [None] * 3


def test_undoing_a_bid_that_the_other_phone_had_entered_leaves_it(paper, second):
    send(paper, bid(0, 2), by=second).ok()
    same_bid, own_bid = bid(0, 2), bid(1, 1)
    undos = [
        bid(1, None, was=1) | {"reverses": own_bid["id"]},
        bid(0, None, was=2) | {"reverses": same_bid["id"]},
    ]
    saves(paper, same_bid, own_bid, *undos)
    assert paper.read()["round"]["bids"] == [2, None, None]


def test_different_cells_merge_and_the_same_bid_lands_once(paper, second):
    send(paper, bid(0, 1), bid(1, 0), by=second).ok()
    saves(paper, bid(0, 1), bid(2, 0))
    assert (paper.read()["round"]["bids"], len(paper.history())) == ([1, 0, 0], 3)


def test_a_clash_says_what_is_there_and_stops_the_batch(paper, second):
    send(paper, bid(1, 2), by=second).ok()
    first, clashing, later = bid(0, 1), bid(1, 0), bid(2, 0)
    answer = send(paper, first, clashing, later).ok()
    refused = answer["refused"]
    assert (answer["saved"], refused["id"]) == ([first["id"]], clashing["id"])
    assert refused["clashes"] == [{"index": 0, "field": "bid", "current": 2}]
    assert (refused["error"]["code"], answer["game"]["round"]["bids"]) == ("clash", [1, 2, None])
    clashing["cells"][0]["was"] = 2
    saves(paper, clashing, later)
    assert paper.read()["round"]["bids"] == [1, 0, 0]


def test_a_refused_change_leaves_nothing_of_itself(paper):
    joins = cell("name", "Els", seat=3)
    assert refusal(paper, change(joins, cell("bid", 9, round=1, seat=3))) == "bid_out_of_range"
    assert not Player.objects.filter(name="Els").exists()


def test_bids_that_add_up_only_once_merged_need_confirming(paper, second):
    send(paper, bid(0, 1), bid(1, 1), by=second).ok()
    last = bid(2, 0)
    assert refusal(paper, last) == "hook"
    assert saves(paper, last | {"hook_broken": True})["rounds"][0]["flags"] == ["hook_broken"]


def test_undoing_across_the_end_of_a_round_reopens_it(paper):
    saves(paper, *a_round(1, [1, 0, 0], [1, 0, 1]), bid(1, 2, round=2))
    last_trick = change(cell("tricks", None, 1, round=1, seat=2), undo=True)
    assert refusal(paper, last_trick) == "scores_needed"
    saves(paper, bid(1, None, was=2, round=2), last_trick)
    assert paper.read()["round"]["tricks_won"] == [1, 0, None]
    assert paper.history()[0]["action"] == "take_back"


def test_emptied_cells_never_take_a_player_out_of_a_round(paper):
    paper.play(2)
    emptied = [cell(field, None, 0, round=1, seat=1) for field in ("tricks", "bid")]
    assert refusal(paper, change(*emptied)) == "scores_needed"
    saves(paper, change(*emptied, cell("plays", False, True, round=1, seat=1)))
    assert paper.totals() == [23, -1, 9]


def test_a_penalty_is_changed_and_removed_by_its_content(paper, second):
    five, ten = ({"seat": 0, "points": -n, "reason": "Revoke", "round": None} for n in (5, 10))
    bonus = {"seat": 1, "points": 3, "reason": "Tea", "round": None}
    saves(paper, change(cell("adjustment", bonus)), change(cell("adjustment", five)))
    send(paper, change(cell("adjustment", None, bonus)), by=second).ok()
    assert saves(paper, change(cell("adjustment", ten, five)))["adjustments"] == [ten]
    assert refusal(paper, change(cell("adjustment", bonus, five))) == "clash"
    assert saves(paper, change(cell("adjustment", None, ten)))["adjustments"] == []


def test_two_phones_that_seat_the_same_person_agree_and_two_people_clash(paper, second):
    send(paper, change(cell("name", "Els", seat=3)), by=second).ok()
    assert len(saves(paper, change(cell("name", "els", seat=3)))["seats"]) == 4
    assert refusal(paper, change(cell("name", "Fien", seat=3))) == "clash"


def test_a_cancelled_game_takes_only_the_change_that_brings_it_back(paper):
    saves(paper, change(cell("ending", "cancelled", "")))
    assert refusal(paper, bid(0, 1)) == "game_not_playing"
    saves(paper, change(cell("ending", "", "cancelled")), bid(0, 1))
    assert [each["action"] for each in paper.history()] == ["round", "go_on", "cancel"]


@pytest.mark.parametrize(
    ("wrong", "attr"),
    [
        (cell("bid", "2", round=1, seat=0), "value"),
        (cell("bid", 53, round=1, seat=0), "value"),
        (cell("bid", 1, seat=0), "round"),
        (cell("decks", 2, 1, seat=0), "seat"),
        (cell("decks", 2), "was"),
        (cell("trump", "X", round=1), "value"),
        (cell("name", "A\nB", seat=0), "value"),
        (cell("hand_sizes", [1, 0], []), "value.1"),
        (cell("adjustment", {"seat": 0, "points": 10**9, "reason": "Big"}), "value.points"),
        (cell("adjustment", []), "value"),
        (cell("colour", 1), "field"),
    ],
)
def test_a_value_that_no_cell_could_hold_refuses_the_request_and_says_where(paper, wrong, attr):
    answer = send(paper, bid(0, 1), change(wrong))
    assert answer.status == 400
    assert answer.json["errors"][0]["attr"].startswith(f"changes.1.cells.0.{attr}")
    assert paper.history() == []


def test_what_was_saved_is_confirmed_even_to_someone_who_may_no_longer_write(ana, bart):
    game, first = PaperGame(ana, public=True), bid(0, 1)
    bart.post("paper-games/join/", {"code": game.read()["join_code"]}).ok()
    send(game, first, by=bart).ok()
    ana.delete(f"paper-{game.path}scorers/{bart.player.id}/").ok()
    assert send(game, first, by=bart).ok()["saved"] == [first["id"]]
    assert send(game, bid(1, 0), by=bart).refusal == (403, "not_scorer")


def test_plans_fit_the_hands_to_each_table_and_refuse_bad_rules(db):
    plans = Caller().post("paper-games/plans/", {"rules": {"max_cards": 12}}).ok()
    largest = {table["seats"]: max(table["rounds"]["hand_sizes"]) for table in plans["tables"]}
    assert (largest[4], largest[5], largest[12]) == (12, 10, 4)
    assert (plans["scores"]["points"][2][2], plans["scores"]["points"][2][0]) == (12, -2)
    wrong = Caller().post("paper-games/plans/", {"rules": {"max_cards": "many"}})
    assert (wrong.status, wrong.json["errors"][0]["attr"]) == (400, "rules.max_cards")


def test_a_games_plan_has_the_rules_to_play_it_again(ana):
    rules = {"preset": "kachuful", "hook": False}
    for asked in (rules, rules | {"scoring": "written"}):
        path = (
            f"paper-games/{ana.post('paper-games/', {'names': NAMES, 'rules': asked}).ok()['id']}/"
        )
        plan = ana.get(f"{path}plan/").ok()
        assert (plan["options"], plan["scores"] is None) == (rules, "scoring" in asked)
