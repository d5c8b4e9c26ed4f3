"""Queueing and sending messages in the test's own process."""

from django.db import transaction

from games.models import Game
from games.online.alerts import Alert, AlertKind
from games.push.dispatcher import Dispatcher
from games.signals import players_alerted
from tests.support.processes import eventually


def subscribe(caller, service):
    subscription = service.subscribe()
    caller.post("me/devices/", subscription.registration).ok()
    return subscription


def alert(person, table, kind="your_turn"):
    with transaction.atomic():
        players_alerted.send(Game, alerts=[Alert(person.player.id, table.id, AlertKind(kind))])


def send_due(dispatcher=None):
    """Send what is due, and wait for the services' answers."""
    dispatcher = dispatcher or Dispatcher()
    eventually(lambda: dispatcher.dispatch() or not dispatcher.in_flight, "the services' answers")


def kinds(subscription):
    """Send what is due, and give the kinds of the messages that this device gets."""
    send_due()
    return [push.data["kind"] for push in subscription.take()]
