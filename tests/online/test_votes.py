"""A table that agrees to stop after this round, or to go on."""

from functools import partial

import pytest

from tests.support.following import follow
from tests.support.people import Caller
from tests.support.races import race
from tests.support.replay import check_record
from tests.support.tables import TestTable


@pytest.fixture
def table(db):
    """Two people and a bot, in the first of three rounds."""
    return TestTable(2, bots=1, max_cards=2)


def vote(table, seat, choice, rounds=None):
    body = {"vote": choice, "rounds": rounds or len(table.game.hand_sizes)}
    return table.people[seat].put(f"{table.path}vote/", body)


def agree(table, choice):
    for seat in range(len(table.people)):
        view = vote(table, seat, choice).ok()
    return view


def rounds_played(table):
    table.finish()
    record = table.people[0].get(f"{table.path}record/").ok()
    check_record(record)
    assert record["status"] == "finished"
    return [round["cards"] for round in record["rounds"]]


def test_the_game_is_finished_after_this_round_once_every_person_agrees(table):
    before = table.view()
    assert vote(table, 0, "stop").ok()["votes"] == ["stop", None, None]
    assert table.game.hand_sizes == [1, 2, 1]
    view = vote(table, 1, "stop").ok()
    assert (view["status"], view["hand_sizes"], view["votes"]) == ("playing", [1], [None] * 3)
    assert rounds_played(table) == [1]
    assert follow(before, table.events(after=before["last_event"])) == table.view()
    statistics = table.people[0].get(f"players/{table.people[0].player.id}/statistics/").ok()
    assert statistics["games"] == 1


def test_a_vote_stands_into_later_rounds(table):
    vote(table, 0, "stop").ok()
    table.play_until(lambda game: game.round_number == 2)
    vote(table, 1, "stop").ok()
    assert rounds_played(table) == [1, 2]


@pytest.mark.parametrize("change", [None, "go_on"])
def test_a_vote_that_is_withdrawn_or_changed_does_not_count(table, change):
    vote(table, 0, "stop").ok()
    vote(table, 0, change).ok()
    assert vote(table, 1, "stop").ok()["votes"] == [change, "stop", None]
    assert rounds_played(table) == [1, 2, 1]


def test_going_on_plays_the_sequence_again(table):
    assert agree(table, "go_on")["hand_sizes"] == [1, 2, 1, 2, 1]
    assert rounds_played(table) == [1, 2, 1, 2, 1]


def test_going_on_takes_back_a_stop(table):
    agree(table, "stop")
    assert agree(table, "go_on")["hand_sizes"] == [1, 2, 1]


@pytest.mark.parametrize("choice", ["stop", "go_on"])
def test_a_retry_after_the_table_agreed_is_no_new_vote(table, choice):
    agreed = agree(table, choice)
    assert vote(table, 1, choice, rounds=3).ok() == agreed


def test_a_retry_of_a_vote_that_stands_adds_no_event(table):
    assert vote(table, 0, "go_on").ok() == vote(table, 0, "go_on").ok()


def test_going_on_from_a_plan_that_was_cut_meanwhile_is_stale(table):
    agree(table, "stop")
    assert vote(table, 0, "go_on", rounds=3).refusal == (409, "stale_vote")


def test_someone_who_leaves_no_longer_holds_the_others_up(table):
    vote(table, 0, "stop").ok()
    table.people[1].post(f"{table.path}leave/").ok()
    assert table.game.hand_sizes == [1]
    assert vote(table, 1, "go_on").refusal == (409, "seat_held_by_bot")


def test_someone_who_stops_moving_no_longer_holds_the_others_up(clock):
    table = TestTable(2, turn_seconds=10, hand_sizes=[5, 5])
    vote(table, 0, "stop").ok()
    while not table.view()["seats"][1]["absent"]:
        clock.run(12) if table.game.turn == 1 else table.step()
    assert rounds_played(table) == [5]


def test_there_is_no_vote_before_the_start_or_after_the_end(table, ana):
    assert vote(TestTable([ana], seats=3), 0, "stop").refusal == (409, "game_not_playing")
    table.finish()
    assert vote(table, 0, "go_on").refusal == (409, "game_not_playing")


def test_a_game_goes_on_to_200_rounds_at_most(ana):
    table = TestTable([ana], bots=1, hand_sizes=[1, 2] * 75)
    assert len(vote(table, 0, "go_on").ok()["hand_sizes"]) == 200
    assert vote(table, 0, "go_on").refusal == (409, "game_too_long")


def test_an_open_ended_game_goes_on_by_itself_and_keeps_votes_that_stand(db):
    table = TestTable(2, max_cards=2, open_ended=True)
    before = vote(table, 0, "stop").ok()
    table.play_until(lambda game: game.round_number == 5)
    assert (len(table.game.hand_sizes), table.view()["votes"]) == (7, ["stop", None])
    vote(table, 1, "stop").ok()
    assert rounds_played(table) == [1, 2, 1, 2, 1]
    assert follow(before, table.events(after=before["last_event"])) == table.view()


def test_an_open_ended_game_that_everyone_fell_silent_in_comes_to_an_end(clock):
    table = TestTable(1, bots=1, turn_seconds=10, hand_sizes=[4, 2, 2], open_ended=True)
    while not table.view()["seats"][0]["absent"]:
        clock.run(12)
    assert rounds_played(table) == [4, 2, 2]


def test_a_rematch_has_the_rounds_of_its_rules_again(table):
    agree(table, "stop")
    table.finish()
    assert table.people[0].post(f"{table.path}rematch/").ok()["hand_sizes"] == [1, 2, 1]


@pytest.mark.django_db(transaction=True)
def test_racing_votes_to_go_on_add_the_sequence_once(table):
    callers = [Caller(person.token) for person in table.people * 2]
    body = {"vote": "go_on", "rounds": 3}
    answers = race(*(partial(caller.put, f"{table.path}vote/", body) for caller in callers))
    assert {answer.status for answer in answers} == {200}
    assert (table.view()["hand_sizes"], table.view()["votes"]) == ([1, 2, 1, 2, 1], [None] * 3)
