"""A game whose people are all away, and a silent seat where there is no clock."""

import pytest

from tests.online.test_absence import act, held, miss_turns
from tests.support.following import follow
from tests.support.paper import PaperGame
from tests.support.people import Person
from tests.support.tables import TestTable

DAY = 24 * 60 * 60
WAITS = {"wait_when_away": True}


@pytest.fixture
def deserted(clock):
    table = TestTable(1, bots=2, turn_seconds=10, body=WAITS, min_cards=5, max_cards=5)
    table.earlier = table.view()
    miss_turns(table, clock, 3)
    return table


def test_with_every_person_away_the_game_waits_for_one_to_return(deserted, clock):
    moves = deserted.moves()
    clock.run(6 * DAY)
    deserted.step()
    assert (deserted.moves(), held(deserted)[0]) == (moves, True)
    assert deserted.view()["lapses_at"] is not None
    assert act(deserted, 0, "reclaim").ok()["lapses_at"] is None
    earlier = deserted.earlier
    assert follow(earlier, deserted.events(after=earlier["last_event"])) == deserted.view()
    deserted.finish()
    assert (deserted.view()["status"], deserted.view()["voided"]) == ("finished", False)


def test_it_lapses_after_a_week(deserted, clock, alerts):
    clock.run(7 * DAY)
    assert (deserted.view()["status"], deserted.events()[-1]["reason"]) == ("cancelled", "lapsed")
    assert (deserted.view()["lapses_at"], deserted.game.wake_at) == (None, None)
    assert [alert.kind for alert in alerts] == ["result"]


def test_it_waits_only_once_the_last_person_has_gone_and_gives_no_fresh_time(clock):
    table = TestTable(2, bots=1, turn_seconds=10, body=WAITS, min_cards=8, max_cards=8)
    miss_turns(table, clock, 3)
    table.play_until(lambda game: game.turn == 1)
    assert table.view()["lapses_at"] is None
    clock.run(4)
    act(table, 1, "leave").ok()
    assert table.view()["lapses_at"] is not None
    clock.run(3)
    act(table, 1, "reclaim").ok()
    assert table.seconds_left() == 3


def start_clock(table, seat=1, **body):
    body = {"move_number": table.game.move_number, **body}
    return table.people[seat].post(f"{table.path}clock/", body)


@pytest.fixture
def silent(clock, stack_deck):
    stack_deck()
    return TestTable(3, public=True, min_cards=5)


def test_a_clock_on_a_silent_seat_ends_with_a_bot_in_it(silent, clock, alerts):
    clock.run(600)
    earlier = silent.view(2)
    start_clock(silent).ok()
    assert silent.events()[-1]["started_by"] == 1
    assert follow(earlier, silent.events(2, earlier["last_event"])) == silent.view(2)
    clock.run(100)
    start_clock(silent, 2).ok()
    assert silent.seconds_left() == 80
    clock.run(50)
    clock.run(32)
    assert (held(silent), silent.view()["round"]["deadline"]) == ([True, False, False], None)
    told = [alert.kind for alert in alerts if alert.player_id == silent.people[0].player.id]
    assert told == ["your_turn", "your_turn", "time_running_out", "seat_held_by_bot"]


def test_a_move_ends_the_clock(silent, clock):
    start_clock(silent).ok()
    silent.step()
    assert start_clock(silent, 2, move_number=0).refusal == (409, "stale_move")
    clock.run(DAY)
    assert (len(silent.moves()), silent.view()["round"]["deadline"]) == (1, None)


def test_nobody_can_rush_someone_who_has_had_to_wait(clock, stack_deck):
    stack_deck()
    table = TestTable(2, seats=3, public=True, min_cards=5)
    clock.run(DAY)
    table.people.append(Person("stranger"))
    table.people[2].post(f"{table.path}join/").ok()

    def seconds(asker):
        return table.people[asker].get(f"{table.path}clock/").ok()["seconds"]

    assert seconds(2) == DAY
    table.step()
    table.step()
    assert seconds(0) == 180


def test_one_strangers_silence_does_not_lengthen_the_next_clock(silent, clock):
    clock.run(2 * DAY)
    start_clock(silent, 2).ok()
    clock.run(182)
    start_clock(silent, 2).ok()
    assert (silent.game.turn, silent.seconds_left()) == (1, 180)


def test_friends_get_three_days(table, clock):
    start_clock(table).ok()
    assert table.seconds_left() == 3 * DAY


def test_downtime_is_given_back_on_a_started_clock(silent, clock):
    start_clock(silent).ok()
    clock.run_without_web(600)
    clock.run(1)
    assert (silent.moves(), silent.seconds_left()) == ([], 179)


def test_a_clock_is_for_another_persons_turn_in_a_game_without_one(silent):
    assert start_clock(silent, 0).refusal == (409, "no_clock_to_start")
    assert start_clock(TestTable(3, turn_seconds=DAY)).refusal == (409, "no_clock_to_start")
    act(silent, 1, "leave").ok()
    assert start_clock(silent).refusal == (409, "seat_held_by_bot")


def test_a_paper_game_has_no_clock_to_offer(ana, outsider):
    path = f"games/{PaperGame(ana).id}/clock/"
    assert ana.get(path).refusal == (409, "not_an_online_game")
    assert outsider.get(path).refusal == (404, "not_found")
