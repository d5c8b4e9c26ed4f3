import pytest

from tests.support.following import follow
from tests.support.replay import check_record
from tests.support.tables import TestTable


def act(table, seat, action):
    return table.people[seat].post(f"{table.path}{action}/")


def held(table):
    return [seat["absent"] for seat in table.view()["seats"]]


def miss_turns(table, clock, count):
    for _ in range(count):
        table.play_until(lambda game: game.turn == 0)
        clock.run(12)


@pytest.fixture
def timed(clock):
    return TestTable(3, turn_seconds=10, min_cards=8, max_cards=8)


def test_after_three_misses_in_a_row_a_bot_keeps_the_seat(timed, clock):
    miss_turns(timed, clock, 2)
    assert held(timed) == [False] * 3
    miss_turns(timed, clock, 1)
    seat = timed.view()["seats"][0]
    assert (seat["absent"], seat["bot"], seat["name"]) == (
        True,
        "normal",
        timed.people[0].player.name,
    )
    timed.play_until(lambda game: game.turn == 0)
    assert timed.view()["round"]["deadline"] is None
    timed.step()
    assert [event["made_by"] for event in timed.events() if "made_by" in event][-1] == "bot"


def test_a_move_of_ones_own_wipes_the_misses(timed, clock):
    miss_turns(timed, clock, 2)
    timed.play_until(lambda game: game.turn == 0)
    timed.step()
    miss_turns(timed, clock, 2)
    assert held(timed) == [False] * 3


def test_leaving_on_ones_turn_lets_the_table_play_on_at_once(table):
    assert act(table, 0, "leave").status == 204
    assert table.game.wake_at is not None
    table.step()
    assert table.view()["round"]["turn"] == 1


def test_a_held_seat_cannot_move_but_may_repeat(table):
    table.play(1, 0, 0)
    act(table, 0, "leave").ok()
    assert table.view()["me"]["legal_cards"] == []
    assert table.people[0].get("games/?my_turn=true").json["results"] == []
    assert table.send(0, card="9H").refusal == (409, "seat_held_by_bot")
    assert table.send(0, card="9H", move_number=9).refusal == (409, "stale_move")
    assert table.send(0, bid=1, move_number=0).status == 200
    table.step()
    assert table.send(0, card="9H").refusal == (409, "seat_held_by_bot")


def test_the_player_takes_the_seat_back_and_both_are_safe_to_repeat(timed):
    timed.play_until(lambda game: game.turn == 0)
    view = timed.view()
    for action in ("leave", "reclaim"):
        act(timed, 0, action).ok()
        view = follow(view, timed.events(after=view["last_event"]))
        act(timed, 0, action).ok()
        assert timed.view() == view
    assert view["round"]["deadline"] is not None
    assert timed.send(0, bid=view["me"]["legal_bids"][0]).status == 200


def test_only_the_seats_own_player_takes_it_back(db, outsider):
    table = TestTable(3, public=True)
    act(table, 0, "leave").ok()
    assert outsider.post(f"{table.path}reclaim/").refusal == (403, "not_seated")
    act(table, 1, "reclaim").ok()
    assert held(table) == [True, False, False]


def test_the_result_records_who_was_absent_at_the_end(table):
    for seat, action in ((1, "leave"), (2, "leave"), (1, "reclaim")):
        act(table, seat, action).ok()
    table.finish()
    assert act(table, 2, "reclaim").refusal == (409, "game_not_playing")
    act(table, 0, "leave").ok()
    record = table.people[0].get(f"{table.path}record/").ok()
    assert [seat["absent"] for seat in record["seats"]] == [False, False, True]
    check_record(record)


def test_a_game_that_every_person_has_left_is_cancelled_and_shows_no_hand(db):
    table = TestTable(2, bots=1, min_cards=5)
    act(table, 0, "leave").ok()
    assert table.view()["status"] == "playing"
    act(table, 1, "leave").ok()
    assert (table.view()["status"], table.events()[-1]["reason"]) == ("cancelled", "abandoned")
    assert table.people[0].get(f"{table.path}record/").ok()["rounds"] == []
    assert table.game.wake_at is None


def test_a_game_whose_people_only_fell_silent_is_played_out(clock):
    table = TestTable(1, bots=2, turn_seconds=10, min_cards=5, max_cards=5)
    miss_turns(table, clock, 3)
    table.finish()
    assert (table.view()["status"], held(table)) == ("finished", [True, False, False])


def test_leaving_and_returning_wins_no_time_and_wipes_no_miss(timed, clock):
    miss_turns(timed, clock, 2)
    timed.play_until(lambda game: game.turn == 0)
    deadline = timed.view()["round"]["deadline"]
    clock.run(8)
    act(timed, 0, "leave").ok()
    assert act(timed, 0, "reclaim").ok()["round"]["deadline"] == deadline
    clock.run(4)
    assert held(timed)[0]
