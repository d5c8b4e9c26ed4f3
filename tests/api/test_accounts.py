from datetime import timedelta

import pytest
from django.utils import timezone
from knox.models import AuthToken

from ohhell.tasks import tidy
from players.models import Player, User
from players.tokens import TOKENS_PER_USER
from tests.support.people import PASSWORD, Caller


def log_in(username="ana", password=PASSWORD):
    return Caller().post("auth/login/", {"username": username, "password": password})


def test_registering_gives_a_token_that_works(anonymous):
    answer = anonymous.post("auth/register/", {"username": "Zoë", "password": PASSWORD})
    assert answer.status == 201
    assert answer.json["player"]["name"] == "Zoë"
    assert Caller(answer.json["token"]).get("me/").ok() == answer.json["player"]


def test_tokens_are_stored_as_hashes(ana):
    assert ana.token not in str(AuthToken.objects.values_list())


@pytest.mark.parametrize("username", ["zoë", "ZOË", "Zoe\u0308"])
def test_a_username_is_the_same_in_any_case(anonymous, username):
    anonymous.post("auth/register/", {"username": "Zoë", "password": PASSWORD}).ok()
    again = anonymous.post("auth/register/", {"username": username, "password": PASSWORD})
    assert (again.refusal, again.error["attr"]) == ((400, "unique"), "username")
    assert log_in(username).status == 200


@pytest.mark.parametrize(
    ("change", "attr", "code"),
    [
        ({"password": "short"}, "password", "password_too_short"),
        ({"password": "password123"}, "password", "password_too_common"),
        ({"username": "two words"}, "username", "invalid"),
        ({"username": "a" * 65}, "username", "max_length"),
        ({"username": 7}, "username", "invalid"),
        ({"name": "two\nlines"}, "name", "invalid"),
        ({"name": "\u200b"}, "name", "invalid"),
        ({"name": "\u3164"}, "name", "invalid"),
        ({"email": "ana"}, "email", "invalid"),
        ({"is_staff": True}, "is_staff", "unknown_field"),
    ],
)
def test_a_bad_registration_names_its_cause_and_stores_nothing(anonymous, change, attr, code):
    answer = anonymous.post("auth/register/", {"username": "ana", "password": PASSWORD, **change})
    assert (answer.refusal, answer.error["attr"]) == ((400, code), attr)
    assert not User.objects.exists()
    assert not Player.objects.exists()


def test_a_wrong_password_and_an_unknown_user_look_alike(ana):
    wrong, unknown = log_in(password="not-this-one"), log_in("nobody")
    assert wrong.refusal == (401, "invalid_credentials")
    assert wrong.json == unknown.json


def test_a_stale_token_does_not_stand_in_the_way_of_logging_in(ana):
    assert Caller("stale").post("auth/login/", {"username": "ana", "password": PASSWORD}).ok()


def test_a_login_made_elsewhere_gets_its_player_at_first_use(db):
    User.objects.create_superuser("root", password=PASSWORD)
    assert Caller(log_in("root").json["token"]).get("me/").ok()["name"] == "root"


@pytest.mark.parametrize("token", [None, "wrong", "é"])
def test_the_profile_needs_a_valid_token(db, token):
    answer = Caller(token).get("me/")
    assert (answer.status, answer.headers["WWW-Authenticate"]) == (401, "Bearer")


def test_a_deactivated_account_is_shut_out(ana):
    User.objects.update(is_active=False)
    assert (ana.get("me/").status, log_in().status) == (401, 401)


@pytest.mark.parametrize(("body", "other_status"), [(None, 200), ({"everywhere": True}, 401)])
def test_logging_out_ends_this_device_or_all(ana, body, other_status):
    phone = Caller(log_in().json["token"])
    assert ana.post("auth/logout/", body).status == 204
    assert (ana.get("me/").status, phone.get("me/").status) == (401, other_status)


def test_changing_the_password_logs_other_devices_out(ana):
    phone = Caller(log_in().json["token"])
    ana.post("auth/password/", {"current_password": PASSWORD, "new_password": "a-new-deal"}).ok()
    assert (ana.get("me/").status, phone.get("me/").status) == (200, 401)
    assert (log_in().status, log_in(password="a-new-deal").status) == (401, 200)


@pytest.mark.parametrize(
    ("current", "new", "attr"),
    [("a guess", "a-new-deal", "current_password"), (PASSWORD, "123", "new_password")],
)
def test_a_refused_password_change_keeps_the_old_one(ana, current, new, attr):
    answer = ana.post("auth/password/", {"current_password": current, "new_password": new})
    assert (answer.status, answer.error["attr"]) == (400, attr)
    assert log_in().status == 200


def test_a_name_is_kept_as_typed(ana):
    ana.patch("me/", {"name": "<script>Ana</script> 🂡"}).ok()
    assert ana.get("me/").json["name"] == "<script>Ana</script> 🂡"


def test_use_keeps_a_token_alive(ana):
    AuthToken.objects.update(expiry=timezone.now() + timedelta(days=1))
    ana.get("me/").ok()
    assert AuthToken.objects.get().expiry > timezone.now() + timedelta(days=89)


def test_an_expired_token_is_refused_and_tidied_away(ana, bart):
    AuthToken.objects.filter(user=ana.user).update(expiry=timezone.now())
    assert ana.get("me/").status == 401
    tidy()
    assert AuthToken.objects.get().user == bart.user


def test_the_oldest_device_makes_room_for_one_too_many(ana):
    tokens = [log_in().json["token"] for _ in range(TOKENS_PER_USER)]
    assert (ana.get("me/").status, Caller(tokens[0]).get("me/").status) == (401, 200)


def test_a_stream_ticket_is_short_lived_and_opens_nothing_else(ana, anonymous, clock):
    ticket = ana.post("stream-tickets/").ok()["ticket"]
    assert ana.token not in ticket
    assert (anonymous.get(f"me/?ticket={ticket}").status, Caller(ticket).get("me/").status) == (
        401,
        401,
    )
    assert anonymous.get(f"me/stream/?ticket={ticket}").status != 401
    clock.run(61)
    assert anonymous.get(f"me/stream/?ticket={ticket}").refusal == (401, "invalid_ticket")
