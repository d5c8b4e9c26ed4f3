import pytest
from django.utils.http import http_date

from games.push import delivery, failures
from games.push.dispatcher import REQUESTS_PER_SERVICE, Dispatcher
from games.push.models import Device, OutgoingPush
from tests.push.sending import alert, kinds, send_due, subscribe
from tests.support.processes import eventually


@pytest.mark.parametrize("status", [404, 410])
def test_a_dead_device_is_dropped(ana, game, phone, status):
    phone.refuse(status)
    alert(ana, game)
    send_due()
    assert (Device.objects.count(), OutgoingPush.objects.count()) == (0, 0)


def test_a_failure_is_retried_with_back_off_and_then_given_up(
    clock, ana, game, phone, service, caplog
):
    phone.refuse(500, times=10)
    alert(ana, game)
    for attempts, wait in enumerate([10, 60, 300, 1800], 1):
        send_due()
        clock.time_machine.shift(wait - 1)
        send_due()
        assert len(service.paths) == attempts
        clock.time_machine.shift(1)
    send_due()
    assert (len(service.paths), OutgoingPush.objects.count(), Device.objects.count()) == (5, 0, 1)
    assert "attempt 5 of 5: HTTP 500" in caplog.text
    assert phone.path not in caplog.text


@pytest.mark.parametrize("as_date", [False, True])
def test_retry_after_holds_for_a_later_message_too(clock, ana, game, phone, as_date):
    phone.refuse(429, {"Retry-After": http_date(clock.now.timestamp() + 120) if as_date else 120})
    alert(ana, game)
    send_due()
    clock.time_machine.shift(119)
    alert(ana, game)
    assert kinds(phone) == []
    clock.time_machine.shift(1)
    assert kinds(phone) == ["your_turn"]
    assert Device.objects.get().last_sent_at == clock.now


@pytest.mark.parametrize("status", [301, 302, 303, 307, 308])
def test_a_redirect_is_never_followed(ana, game, phone, service, new_service, status):
    elsewhere = new_service()
    phone.refuse(status, {"Location": elsewhere.subscribe().endpoint})
    alert(ana, game)
    send_due()
    assert (len(service.paths), elsewhere.paths) == (1, [])


def test_an_origin_that_is_no_longer_allowed_gets_nothing(ana, game, phone, service, settings):
    alert(ana, game)
    settings.PUSH_ORIGINS = []
    send_due()
    assert service.paths == []
    assert ana.get("me/devices/").ok()["results"][0]["reachable"] is False


def test_a_service_that_never_answers_is_timed_out(ana, game, phone, service, monkeypatch, caplog):
    monkeypatch.setattr(failures, "TIMEOUT_SECONDS", 0.1)
    service.hang()
    alert(ana, game)
    send_due()
    assert "TimeoutError" in caplog.text
    assert OutgoingPush.objects.get().attempts == 1


def test_a_service_that_hangs_holds_up_no_other(ana, service, new_service, monkeypatch):
    monkeypatch.setattr(failures, "TIMEOUT_SECONDS", 600)
    stuck = [subscribe(ana, service) for _ in range(REQUESTS_PER_SERVICE + 3)]
    service.hang()
    ana.post("me/push/test/").ok()
    dispatcher = Dispatcher()
    dispatcher.dispatch()
    eventually(lambda: len(service.paths) == REQUESTS_PER_SERVICE, "the service to be full")

    other = subscribe(ana, new_service())
    ana.post("me/push/test/").ok()
    dispatcher.dispatch()
    assert other.next().data["kind"] == "test"
    assert len(service.paths) == REQUESTS_PER_SERVICE
    service.resume()
    send_due(dispatcher)
    assert all(each.received for each in stuck)


def test_a_message_queued_while_its_predecessor_is_in_flight_follows_it(ana, game, phone, service):
    service.hang()
    alert(ana, game)
    dispatcher = Dispatcher()
    dispatcher.dispatch()
    game.finish()
    dispatcher.dispatch()
    assert OutgoingPush.objects.get().attempts == 0
    service.resume()
    send_due(dispatcher)
    assert [push.data["kind"] for push in phone.take()] == ["your_turn", "result"]


def test_another_process_takes_a_message_over_only_after_its_lease(clock, ana, game, phone):
    alert(ana, game)
    assert delivery.prepare(delivery.next_due()) is not None
    assert kinds(phone) == []
    clock.time_machine.shift(delivery.LEASE_TIME)
    assert kinds(phone) == ["your_turn"]
