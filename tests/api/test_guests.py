from datetime import timedelta
from importlib import import_module

import pytest
from django.apps import apps
from django.utils import timezone

from ohhell.tasks import tidy
from players.models import User
from tests.support.people import PASSWORD, Caller


@pytest.fixture
def guest(anonymous):
    answer = anonymous.post("auth/guest/").ok()
    assert (answer["player"]["guest"], answer["player"]["name"][:6]) == (True, "Guest ")
    return Caller(answer["token"])


def test_a_guest_becomes_an_account_and_keeps_their_games(guest, anonymous):
    game = guest.post("games/", {"seats": 3, "bots": ["normal"] * 2}).ok()
    credentials = {"username": "ana", "password": PASSWORD}
    answer = guest.post("auth/upgrade/", credentials).ok()
    assert (answer["player"]["guest"], answer["player"]["name"]) == (False, "ana")
    assert Caller(answer["token"]).post("auth/upgrade/", credentials).refusal == (
        400,
        "not_a_guest",
    )
    elsewhere = Caller(anonymous.post("auth/login/", credentials).ok()["token"])
    assert [each["id"] for each in elsewhere.get("games/").ok()["results"]] == [game["id"]]


def test_a_refused_upgrade_leaves_the_guest_as_they_were(guest, ana):
    answer = guest.post("auth/upgrade/", {"username": "ANA", "password": PASSWORD})
    assert (answer.refusal, guest.get("me/").ok()["guest"]) == ((400, "unique"), True)


def test_a_guest_needs_an_account_for_mail_and_clubs_but_not_to_go(guest):
    assert guest.put("me/email/", {"email": "a@example.org", "password": "x"}).refusal == (
        403,
        "guest",
    )
    assert guest.post("clubs/join/", {"token": "x"}).refusal == (403, "guest")
    assert guest.post("me/delete/").status == 204
    assert not User.objects.exists()


def test_an_account_still_needs_its_password_to_go(ana):
    assert ana.post("me/delete/").refusal == (400, "required")


def test_a_guest_is_deleted_once_their_token_has_expired(guest, ana, time_machine):
    for days, left in ((89, 2), (2, 1)):
        time_machine.move_to(timezone.now() + timedelta(days=days))
        tidy()
        assert User.objects.count() == left


def test_a_name_counts_as_made_up_only_until_the_guest_chooses_one(anonymous):
    login = anonymous.post("auth/guest/").ok()
    assert login["player"]["generated_name"] is True
    assert Caller(login["token"]).patch("me/", {"name": "Ana"}).ok()["generated_name"] is False
    chosen = anonymous.post("auth/guest/", {"name": "Guest 1234"}).ok()
    assert chosen["player"]["generated_name"] is False


def test_the_migration_recognises_the_names_that_an_earlier_release_made_up(anonymous):
    tokens = [
        anonymous.post("auth/guest/", {"name": n}).ok()["token"] for n in ("Guest 1234", "Jo")
    ]
    import_module("players.migrations.0002_user_generated_name").note_generated_names(apps, None)
    assert [Caller(token).get("me/").ok()["generated_name"] for token in tokens] == [True, False]
