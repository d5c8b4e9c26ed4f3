from threading import Event
from uuid import uuid4

import pytest
from django.db import OperationalError

from games.online import automatic
from games.online.tasks import advance
from games.records import tasks
from ohhell import metrics
from players.outcomes import Activity, record_failure
from tests.status.workers import take_task
from tests.support.metrics import samples_in

TOKEN = "a-token-for-prometheus"


@pytest.fixture
def scrape(client, settings, db):
    settings.METRICS_TOKEN = TOKEN
    return lambda: samples_in(client.get("/metrics", headers={"Authorization": f"Bearer {TOKEN}"}))


def raising(error):
    def fail(*_):
        raise error

    return fail


@pytest.mark.parametrize("header", ["", "Bearer ", "Bearer wrong", "Bearer é", f"Basic {TOKEN}"])
def test_a_local_caller_needs_the_token_too(client, settings, db, header):
    assert client.get("/metrics", headers={"Authorization": header}).status_code == 404
    settings.METRICS_TOKEN = TOKEN
    assert client.get("/metrics", headers={"Authorization": header}).status_code == 401


def test_a_scrape_needs_neither_https_nor_the_public_host_name(scrape, settings):
    settings.SECURE_SSL_REDIRECT, settings.ALLOWED_HOSTS = True, ["cards.example.org"]
    found = scrape()
    assert (found["ohhell_overdue_games"], found["ohhell_database_up"]) == (0, 1)
    assert {"ohhell_move_seconds_bucket 1.5", "ohhell_open_streams"} <= found.keys()


def test_queue_delays_are_a_histogram_for_each_queue(scrape, clock):
    for waited in (0, 0.3, 99):
        take_task("turns", waited)
    found, name = scrape(), "ohhell_queue_delay_seconds"
    buckets = [found[f"{name}_bucket {le} turns"] for le in ("0.25", "0.5", "60.0", "+Inf")]
    assert buckets == [1, 2, 2, 3]
    assert found[f"{name}_sum turns"] == pytest.approx(99.3)
    assert found[f"{name}_count jobs"] == 0


@pytest.mark.parametrize("error", [ValueError(), OperationalError()])
def test_a_task_that_catches_its_exception_has_failed(scrape, monkeypatch, error):
    # A worker would close the connection that holds the test's transaction.
    monkeypatch.setattr("ohhell.celery.close_old_connections", lambda: None)
    monkeypatch.setattr(tasks, "review_a_round", raising(error))
    tasks.review.apply()
    for outcome in (raising(error), lambda game_id: None):
        monkeypatch.setattr(automatic, "advance", outcome)
        advance.apply([str(uuid4())])
    record_failure(Activity.PUSH, "HTTP 503", "apple")
    found = scrape()
    kinds = ("games.advance", "games.review", "push", "mail", "games.sweep")
    assert [found[f"ohhell_failed_jobs_total {kind}"] for kind in kinds] == [1, 1, 1, 0, 0]


def test_scrapes_are_answered_while_the_database_and_redis_hang(
    scrape, settings, monkeypatch, hanging_port
):
    back, asked = Event(), []

    def hang():
        asked.append(True)
        back.wait()
        return 3

    settings.REDIS_URL = f"redis://127.0.0.1:{hanging_port}/0"
    monkeypatch.setattr(metrics, "count_overdue_games", hang)
    with monkeypatch.context() as impatient:
        impatient.setattr(metrics, "DATABASE_SECONDS", 0.01)
        try:
            *_, found = [scrape() for _ in range(3)]
        finally:
            back.set()
    assert (found["ohhell_database_up"], found["ohhell_redis_up"], len(asked)) == (0, 0, 1)
    assert "ohhell_open_streams" in found
    assert "ohhell_overdue_games" not in found
    assert scrape()["ohhell_overdue_games"] == 3
