from django.utils import timezone

from games.online import wakeups
from games.online.overdue import count_overdue_games
from ohhell.status import parts
from tests.status.workers import all_report, beat, take_task
from tests.support.services import Redis
from tests.support.tables import TestTable

WORKERS = ("beat", "turns", "jobs")


def test_silence_is_no_problem_just_after_a_start(states, clock, monkeypatch):
    monkeypatch.setattr(parts, "STARTED_AT", timezone.now())
    assert states(*WORKERS) == ["unknown"] * 3
    clock.time_machine.shift(61)
    assert states("beat") == ["problem"]


def test_the_queue_whose_worker_stopped_is_named(states, status, clock):
    all_report()
    assert states(*WORKERS) == ["ok"] * 3
    clock.time_machine.shift(50)
    beat()
    take_task("turns")
    assert states(*WORKERS) == ["ok", "ok", "problem"]
    assert "50 seconds ago" in status()["jobs"]["summary"]
    assert "celery" not in status()["jobs"]["advice"]


def test_idle_workers_are_not_blamed_for_a_beat_that_stopped(states, clock):
    all_report()
    clock.time_machine.shift(50)
    assert states(*WORKERS) == ["problem", "unknown", "unknown"]


def test_workers_that_fall_behind_are_a_problem_until_they_catch_up(status):
    take_task("turns", waited=12)
    assert "waited 12 seconds" in status()["turns"]["summary"]
    take_task("turns")
    assert status()["turns"]["state"] == "ok"


def test_a_game_is_overdue_although_the_sweeper_keeps_putting_it_off(ana, status, clock):
    table = TestTable([ana], bots=2, max_cards=2)
    while table.game.turn == 0:
        table.play(1)
    assert count_overdue_games() == 0
    clock.time_machine.shift(11)
    assert count_overdue_games() == 1
    wakeups.sweep()
    take_task("turns")
    assert "1 game is stuck" in status()["turns"]["summary"]


def test_a_person_who_thinks_makes_no_game_overdue(clock, table):
    clock.time_machine.shift(3600)
    assert count_overdue_games() == 0


def test_reporting_writes_nothing_to_the_database(db, django_assert_num_queries):
    with django_assert_num_queries(0):
        all_report()


def test_a_redis_that_hangs_is_named_and_the_rest_is_still_told(states, settings, hanging_port):
    settings.REDIS_URL = f"redis://127.0.0.1:{hanging_port}/0"
    assert states("redis", *WORKERS, "push") == ["problem", *["unknown"] * 3, "off"]


def test_a_new_redis_gives_workers_time_to_report(states, status, settings, tmp_path, clock):
    with Redis(tmp_path) as redis:
        settings.REDIS_URL = redis.url
        assert states("redis", *WORKERS) == ["ok", *["unknown"] * 3]
        clock.time_machine.shift(30)
        beat()
        take_task("jobs")
        assert states(*WORKERS) == ["ok", "problem", "ok"]
        assert "`celery -A ohhell worker`" in status()["turns"]["advice"]
