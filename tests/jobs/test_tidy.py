from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.contrib.sessions.models import Session
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.leagues.groups import delete_club
from games.models import Game, IdempotencyKey
from ohhell import tasks
from players.models import Player, User
from tests.support.clubs import TestClub
from tests.support.database_text import tables_holding
from tests.support.paper import PaperGame
from tests.support.people import Caller


@pytest.fixture
def guest(anonymous):
    return Caller(anonymous.post("auth/guest/", {"name": "Gustav"}).ok()["token"])


def test_rows_go_a_few_hundred_at_a_time(ana, time_machine):
    many, now = range(501), timezone.now()
    IdempotencyKey.objects.bulk_create(IdempotencyKey(player=ana.player, key=n) for n in many)
    Session.objects.bulk_create(Session(session_key=n, expire_date=now) for n in many)
    AccessAttempt.objects.bulk_create(
        AccessAttempt(username=n, failures_since_start=1) for n in many
    )
    time_machine.move_to(now + timedelta(days=8))
    AccessAttempt.objects.create(username="recent", failures_since_start=1)
    with CaptureQueriesContext(connection) as queries:
        tasks.tidy()
    steps = " ".join(query["sql"] for query in queries).split("RELEASE SAVEPOINT")
    for model in (IdempotencyKey, Session, AccessAttempt):
        assert sum(f'DELETE FROM "{model._meta.db_table}"' in step for step in steps) == 2
    assert [model.objects.count() for model in (IdempotencyKey, Session, AccessAttempt)] == [
        0,
        0,
        1,
    ]


def test_a_step_that_fails_skips_no_other(db, monkeypatch):
    def forget_old_keys():
        raise OSError

    monkeypatch.setattr(tasks, "forget_old_keys", forget_old_keys)
    Session.objects.create(session_key="old", expire_date=timezone.now())
    with pytest.raises(RuntimeError, match="forget_old_keys"):
        tasks.tidy()
    assert not Session.objects.exists()


@pytest.mark.parametrize("deleted_by_an_earlier_release", [False, True])
def test_an_expired_guest_leaves_only_what_others_use(guest, ana, deleted_by_an_earlier_release):
    PaperGame(guest, names=["Gustav", "Private", "Secret"]).play()
    shared = PaperGame(guest, names=["Shared", "Common", "Joint"]).play()
    Game.objects.get(id=shared.id).scorers.add(ana.player)
    if deleted_by_an_earlier_release:
        Player.objects.filter(name="Gustav").update(user=None)
        User.objects.filter(is_guest=True).delete()
    else:
        User.objects.filter(is_guest=True).update(date_joined=timezone.now() - timedelta(days=2))
        guest.post("auth/logout/").ok()
    tasks.tidy()
    assert tables_holding("Gustav", "Private", "Secret", "Shared", "guest-") == []
    assert [str(game.id) for game in Game.objects.filter(owner=ana.player)] == [shared.id]
    assert (Game.objects.count(), ana.get(f"{shared.path}scorecard/").ok()["totals"]) == (
        1,
        [22, 19, 20],
    )


def test_names_that_never_had_a_login_are_not_taken_for_guests(db):
    club = TestClub()
    club.play(Ann=1, Bob=2)
    delete_club(club.club)
    tasks.tidy()
    assert [seat.name for seat in Game.objects.get().seats.all()] == ["Ann", "Bob"]
