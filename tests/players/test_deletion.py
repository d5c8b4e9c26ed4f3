from io import StringIO

import pytest
from django.core.management import call_command

from games.online.lobby import create_game, join_game
from games.refusals import Conflict
from games.rules import resolve_rules
from players.models import User
from tests.support.people import PASSWORD, Caller, Person
from tests.support.replay import check_record
from tests.support.tables import TestTable


@pytest.fixture
def leaver(mailbox):
    person = Person("wilhelmina")
    person.patch("me/", {"name": "Wilhelmina Z"}).ok()
    mailbox.confirm(person, "wilhelmina@example.org")
    return person


def delete(person, password=PASSWORD):
    return person.post("me/delete/", {"password": password})


def everything_stored():
    dump = StringIO()
    call_command("dumpdata", stdout=dump)
    return dump.getvalue().lower()


def test_deleting_takes_the_password(leaver):
    assert delete(leaver, "a guess").refusal == (400, "wrong_password")
    assert leaver.get("me/").status == 200


@pytest.mark.parametrize("by", ["owner", "admin"])
def test_nothing_personal_stays_anywhere(leaver, bart, client, by):
    TestTable([leaver, bart], bots=1, max_cards=1).finish()
    TestTable([bart, leaver], seats=4)
    Caller(address="127.0.0.9").post("auth/login/", {"username": "Wilhelmina", "password": "x"})
    client.force_login(User.objects.create_superuser("root"))
    client.post(f"/admin/players/player/{leaver.player.id}/change/", {"name": "Wilhelmina Y"})
    assert "wilhelmina" in everything_stored()
    if by == "owner":
        assert delete(leaver).status == 204
    else:
        client.post(f"/admin/players/user/{leaver.user.pk}/delete/", {"post": "yes"})
    assert "wilhelmina" not in everything_stored()
    assert leaver.get("me/").status == 401


def test_everyone_elses_games_stay_whole(leaver, bart):
    finished, running = (TestTable([bart, leaver], bots=1, max_cards=2) for _ in range(2))
    waiting, solo = TestTable([leaver, bart], seats=3), TestTable([leaver], bots=2)
    finished.finish()
    scorecard = bart.get(f"{finished.path}scorecard/").ok()
    delete(leaver).ok()

    assert bart.get(f"{finished.path}scorecard/").ok() == scorecard
    assert finished.view()["seats"][1]["name"] == "Deleted player"
    assert bart.post(f"{finished.path}rematch/").ok()["seats"][1]["bot"] == "normal"
    running.finish()
    check_record(bart.get(f"{running.path}record/").ok())
    assert (waiting.view(1)["host"], waiting.view(1)["seats"][0]["name"]) == (1, None)
    assert solo.game.status == "cancelled"


def test_a_request_that_was_under_way_seats_no_deleted_player(leaver, bart):
    table = TestTable([bart], seats=3, public=True)
    delete(leaver).ok()
    with pytest.raises(Conflict):
        join_game(table.id, leaver.player)
    with pytest.raises(Conflict):
        create_game(leaver.player, seats=3, rules=resolve_rules(3))
