"""What is sent to the queues when workers are behind or away."""

from collections import Counter, deque
from uuid import uuid4

import pytest
from celery import Celery, current_app
from django.conf import settings

from games import broker
from games.online.tasks import sweep
from ohhell import beat
from ohhell.celery import note_the_time
from tests.support.tables import TestTable


@pytest.fixture
def turns(monkeypatch):
    """Stands for the queue, so that the test decides when a worker takes a message."""
    queue = deque()
    monkeypatch.setattr(broker, "_circuit_open_until", 0.0)
    monkeypatch.setattr(current_app, "send_task", lambda name, args, **_: queue.extend(args))
    return queue


def queue_a_sweep(turns):
    note_the_time(headers := {})
    turns.append(headers)


def run_the_sweep(turns):
    sweep.push_request(**turns.popleft())
    try:
        sweep.run()
    finally:
        sweep.pop_request()


@pytest.fixture
def bot_to_move(clock, stack_deck):
    stack_deck((["9H AS", "4H QH", "2C 3D"], "7D"))
    table = TestTable(1, bots=2, min_cards=2)
    table.play(1)
    return table


def test_a_game_whose_task_is_still_queued_is_not_sent_again(bot_to_move, turns, clock):
    for _ in range(20):
        clock.time_machine.shift(1)
        queue_a_sweep(turns)
    # The worker is 20 seconds behind, and stays so.
    while isinstance(turns[0], dict):
        run_the_sweep(turns)
        clock.time_machine.shift(1)
        queue_a_sweep(turns)
    assert turns.count(str(bot_to_move.id)) == 1


def test_a_lost_task_is_sent_again_every_two_seconds(bot_to_move, turns, clock):
    for _ in range(3):
        clock.time_machine.shift(2)
        queue_a_sweep(turns)
        run_the_sweep(turns)
        assert turns.popleft() == str(bot_to_move.id)


def test_a_task_expires_before_the_sweep_that_would_send_it_again(monkeypatch):
    options = {}
    monkeypatch.setattr(broker, "_circuit_open_until", 0.0)
    monkeypatch.setattr(current_app, "send_task", lambda name, **given: options.update(given))
    broker.send_task("games.advance", "id")
    assert 0 < options["expires"] < settings.CELERY_BEAT_SCHEDULE["sweep"]["options"]["expires"]


def test_beat_sends_all_at_its_start_and_stops_at_a_full_queue(monkeypatch, time_machine):
    monkeypatch.setattr(beat, "LONGEST_QUEUE", 20)
    app = Celery(broker=settings.CELERY_BROKER_URL, set_as_current=False, fixups=[])
    app.conf.task_default_queue = queue = f"test-{uuid4()}"
    app.conf.beat_schedule = {
        "often": {"task": "often", "schedule": 1.0},
        "hourly": {"task": "hourly", "schedule": 3600.0},
    }
    app.conf.result_expires = None
    time_machine.move_to(app.now(), tick=False)
    scheduler = beat.Scheduler(app)

    def sent_in(seconds):
        for _ in range(seconds):
            while scheduler.tick() <= 0:
                pass
            time_machine.shift(1)
        channel = scheduler.connection.default_channel
        messages = iter(lambda: channel.basic_get(queue, no_ack=True), None)
        return Counter(message.headers["task"] for message in messages)

    assert sent_in(60) == {"hourly": 1, "often": 19}
    assert sent_in(3) == {"often": 3}
    scheduler.close()
