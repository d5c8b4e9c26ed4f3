from games.online.alerts import still_holds
from tests.support.tables import TestTable

HOUR = 3600


def told(alerts, table):
    seats = {person.player.id: seat for seat, person in enumerate(table.people)}
    return [(seats[alert.player_id], alert.kind) for alert in alerts]


def test_a_turn_alerts_once_at_its_start_and_once_near_its_end(clock, stack_deck, alerts):
    stack_deck()
    table = TestTable(3, turn_seconds=4 * HOUR)
    for _ in range(5):
        clock.run(HOUR // 2)
    assert told(alerts, table) == [(0, "your_turn")]
    for _ in range(2):
        clock.run(HOUR // 2)
    assert told(alerts, table) == [(0, "your_turn"), (0, "time_running_out")]
    assert all(map(still_holds, alerts))
    table.step()
    assert not any(map(still_holds, alerts))


def test_a_result_goes_to_everyone_who_stayed(table, alerts):
    table.people[2].post(f"{table.path}leave/").ok()
    table.finish()
    assert told(alerts, table) == [(0, "result"), (1, "result")]


def test_a_bots_turn_alerts_nobody(table, clock, alerts):
    table.people[0].post(f"{table.path}leave/").ok()
    clock.run(1)
    assert alerts == []
