from functools import partial

import pytest
from django.db import connection, transaction

from games.models import ChatMessage, Report
from games.tables import lock_table
from tests.support.chat import heard, report, say
from tests.support.people import PASSWORD, Caller
from tests.support.races import race

pytestmark = pytest.mark.django_db(transaction=True)


def test_racing_retries_send_one_message_and_make_one_report(friends, ana, bart):
    phones = [Caller(ana.token) for _ in range(4)]
    sent = race(*(partial(say, phone, friends, "Hi", key="k") for phone in phones))
    made = race(*(partial(report, phone, bart, friends) for phone in phones))
    assert {answer.ok()["id"] for answer in sent} == {str(ChatMessage.objects.get().id)}
    assert {answer.ok()["id"] for answer in made} == {str(Report.objects.get().id)}


def test_a_message_that_races_its_senders_deletion_does_not_stay(friends, ana):
    sent, deleted = race(
        partial(say, Caller(ana.token), friends, "Bye"),
        partial(ana.post, "me/delete/", {"password": PASSWORD}),
    )
    assert (sent.status < 500, deleted.status) == (True, 204)
    assert not ChatMessage.objects.exists()


@pytest.mark.skipif(connection.vendor == "sqlite", reason="SQLite has one lock for every write")
def test_a_message_is_sent_while_the_game_is_locked(friends, ana, bart):
    def send_or_give_up():
        with connection.cursor() as cursor:
            cursor.execute("SET lock_timeout = '5s'")
        return say(ana, friends, "Hi")

    with transaction.atomic():
        lock_table(friends.id)
        (answer,) = race(send_or_give_up)
    assert (answer.status, heard(bart, friends)) == (201, ["Hi"])
