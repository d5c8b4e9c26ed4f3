import pytest
from django.contrib.auth.models import Permission

from games.push import devices
from games.push.models import Device, OutgoingPush
from ohhell.tasks import tidy
from players import guests, tokens
from tests.push.sending import alert, kinds, subscribe
from tests.support.people import PASSWORD, Caller


def listed(caller):
    return caller.get("me/devices/").ok()["results"]


def second_login(person):
    return Caller(tokens.issue_token(person.user))


def test_registering_again_gives_the_same_device(ana, service):
    body = service.subscribe().registration
    first, second = ana.post("me/devices/", body), ana.post("me/devices/", body | {"name": "Mine"})
    assert (first.status, second.status) == (201, 201)
    assert listed(ana) == [first.json | {"name": "Mine"}]


def test_the_list_marks_this_logins_device_and_holds_no_address_or_key(ana, service):
    phone, laptop = subscribe(ana, service), subscribe(second_login(ana), service)
    assert [device["current"] for device in listed(ana)] == [False, True]
    shown = str([listed(ana), ana.get("me/export/everything/").ok()])
    secrets = [phone.path, laptop.path, *phone.keys.values()]
    assert [secret for secret in secrets if secret in shown] == []


def test_a_shared_phone_gets_nothing_of_its_last_account(ana, bart, game, phone):
    alert(ana, game)
    bart.post("me/devices/", phone.registration).ok()
    assert (len(listed(ana)), len(listed(bart)), kinds(phone)) == (0, 1, [])


def test_a_removed_device_gets_nothing_and_only_its_owner_can_remove_it(ana, bart, game, phone):
    alert(ana, game)
    path = f"me/devices/{listed(ana)[0]['id']}/"
    assert bart.delete(path).refusal == (404, "not_found")
    assert ana.delete(path).status == 204
    assert (listed(ana), kinds(phone)) == ([], [])


def test_above_the_cap_the_least_recently_registered_device_goes(ana, service, monkeypatch):
    monkeypatch.setattr(devices, "DEVICES_PER_USER", 2)
    first, second = subscribe(ana, service), subscribe(ana, service)
    ana.post("me/devices/", first.registration).ok()
    third = subscribe(ana, service)
    ana.post("me/push/test/").ok()
    assert [kinds(each) for each in (first, second, third)] == [["test"], [], ["test"]]


def test_logging_out_removes_only_that_logins_device(ana, game, phone, service):
    laptop = subscribe(second_login(ana), service)
    alert(ana, game)
    ana.post("auth/logout/").ok()
    assert [device.address for device in Device.objects.all()] == [laptop.endpoint]
    assert (kinds(phone), kinds(laptop)) == ([], ["your_turn"])


def test_logging_out_everywhere_removes_every_device(ana, phone):
    second_login(ana).post("auth/logout/", {"everywhere": True}).ok()
    assert not Device.objects.exists()


def test_a_new_password_keeps_only_the_callers_device(ana, game, phone, service):
    laptop = subscribe(second_login(ana), service)
    alert(ana, game)
    ana.post("auth/password/", {"current_password": PASSWORD, "new_password": "spades-again"}).ok()
    assert (kinds(phone), kinds(laptop), len(listed(ana))) == (["your_turn"], [], 1)


def test_a_new_password_in_the_admin_keeps_that_browsers_device(ana, client, service):
    ana.user.is_staff = True
    ana.user.save()
    ana.user.user_permissions.add(Permission.objects.get(codename="view_game"))
    client.force_login(ana.user)
    browser = Caller()
    browser.client = client
    subscribe(browser, service)
    new = {"new_password1": "spades-again", "new_password2": "spades-again"}
    answer = client.post("/admin/password_change/", {"old_password": PASSWORD, **new})
    assert (answer.status_code, len(listed(browser))) == (302, 1)


def test_the_device_of_an_expired_token_gets_nothing_and_is_tidied_away(ana, game, phone, clock):
    ana.post("me/push/test/").ok()
    clock.time_machine.shift(91 * 86400)
    assert kinds(phone) == []
    tidy()
    assert not Device.objects.exists()


def test_deleting_the_account_leaves_nothing(ana, game, phone):
    ana.patch("me/push/", {"result": False}).ok()
    alert(ana, game)
    ana.post("me/delete/", {"password": PASSWORD}).ok()
    assert (Device.objects.count(), OutgoingPush.objects.count()) == (0, 0)


@pytest.mark.parametrize(
    ("route", "username"), [("auth/upgrade/", "new-name"), ("auth/login/", "ana")]
)
def test_a_guests_choices_reach_the_account_but_the_device_registers_again(
    ana, service, route, username
):
    guest = Caller(tokens.issue_token(guests.create_guest()))
    phone = subscribe(guest, service)
    guest.patch("me/push/", {"result": False}).ok()
    account = Caller(guest.post(route, {"username": username, "password": PASSWORD}).ok()["token"])
    assert (account.get("me/push/").ok()["result"], listed(account)) == (False, [])
    account.post("me/devices/", phone.registration).ok()
    account.post("me/push/test/").ok()
    assert kinds(phone) == ["test"]


@pytest.mark.parametrize(
    ("change", "code", "attr"),
    [
        ({"kind": "pigeon"}, "invalid_choice", "kind"),
        ({"endpoint": None}, "required", "endpoint"),
        ({"keys": None}, "required", "keys"),
        ({"token": "abc"}, "invalid", "token"),
        ({"kind": "fcm"}, "invalid", "endpoint"),
        ({"kind": "fcm", "endpoint": None, "keys": None}, "required", "token"),
        ({"kind": "fcm", "endpoint": None, "keys": None, "token": "a/b"}, "invalid", "token"),
        ({"endpoint": "https://push.example.org/a"}, "unknown_push_service", "endpoint"),
    ],
)
def test_a_malformed_device_is_refused_at_its_field(ana, service, change, code, attr):
    body = service.subscribe().registration | change
    answer = ana.post("me/devices/", {name: value for name, value in body.items() if value})
    assert (*answer.refusal, answer.error["attr"]) == (400, code, attr)


@pytest.mark.parametrize(
    ("name", "value"),
    [("p256dh", "B" + "A" * 86), ("p256dh", "é"), ("p256dh", "A"), ("auth", "c2hvcnQ")],
)
def test_a_key_that_could_not_encrypt_is_refused(ana, service, name, value):
    phone = service.subscribe()
    answer = ana.post("me/devices/", phone.registration | {"keys": phone.keys | {name: value}})
    assert (*answer.refusal, answer.error["attr"]) == (400, "invalid", f"keys.{name}")


def test_keys_in_standard_base64_work_too(ana, service):
    phone = service.subscribe()
    alphabet = str.maketrans("-_", "+/")
    keys = {
        name: key.translate(alphabet) + "=" * (-len(key) % 4) for name, key in phone.keys.items()
    }
    ana.post("me/devices/", phone.registration | {"keys": keys}).ok()
    ana.post("me/push/test/").ok()
    assert kinds(phone) == ["test"]
