"""Notifications in Chromium. `push_doubles.js` has the parts of the browser that are replaced."""

import json
from pathlib import Path
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.support.processes import eventually
from tests.support.push_service import PushService
from tests.support.servers import PASSWORD, Server
from tests.web.visitors import PHONE

pytestmark = pytest.mark.standalone

DOUBLES = Path(__file__).with_name("push_doubles.js").read_text("utf-8")
IS_SETTLED = "import('/static/web/push/subscription.js').then((module) => module.isSettled())"
OFFER = """import("/static/web/push/offer.js").then(({ pushOffer }) => {
  const offer = pushOffer();
  if (offer) document.querySelector("main").prepend(offer);
  return offer !== null;
})"""


@pytest.fixture(scope="module")
def service():
    with PushService() as running:
        yield running


@pytest.fixture(scope="module")
def server(tmp_path_factory, service):
    folder = tmp_path_factory.mktemp("server")
    with Server(folder, OHHELL_PUSH_ORIGINS=service.origin).migrated() as running:
        yield running


@pytest.fixture
def ana(visit):
    """A guest on her account page."""
    visitor = visit(PHONE, service_workers="allow", timezone_id="Europe/Brussels")
    visitor.context.add_init_script(f"if (location.host) {DOUBLES}")
    visitor.become_a_guest("Ana")
    visitor.open("/account/").control("Turn on for this device").wait_for()
    return visitor


def next_subscription(visitor, service):
    """What the browser hands out when it is next asked to subscribe."""
    subscription = service.subscribe()
    data = {"endpoint": subscription.endpoint, "keys": subscription.keys}
    visitor.page.evaluate("(data) => doubles.write('next', data)", data)
    return subscription


def turn_on(visitor, service):
    subscription = next_subscription(visitor, service)
    visitor.press("Turn on for this device")
    visitor.sees("They are on for this device.")
    return subscription


def devices(visitor):
    visitor.page.evaluate(IS_SETTLED)
    return visitor.api("me/devices/")["results"]


def worker_of(visitor):
    visitor.page.evaluate("navigator.serviceWorker.ready.then(() => null)")
    (worker,) = visitor.context.service_workers
    worker.evaluate(f"() => {{ {DOUBLES} }}")
    return worker


def deliver(visitor, data):
    session, found = visitor.context.new_cdp_session(visitor.page), []
    session.on(
        "ServiceWorker.workerRegistrationUpdated", lambda e: found.extend(e["registrations"])
    )
    session.send("ServiceWorker.enable")
    eventually(lambda: visitor.page.evaluate("true") and found, "the worker's registration")
    target = {"origin": visitor.url, "registrationId": found[0]["registrationId"]}
    session.send("ServiceWorker.deliverPushMessage", target | {"data": json.dumps(data)})


def shown(visitor):
    return visitor.page.evaluate("doubles.read('shown')")


def new_account(server):
    username = f"user-{uuid4().hex[:8]}"
    server.register(username).close()
    return username


def log_out(visitor):
    visitor.open("/account/").press("Log out")
    visitor.control("Log in").wait_for()


def test_turning_on_choosing_testing_and_turning_off(ana, service):
    phone = turn_on(ana, service)
    ana.tick("A game has ended", False)
    ana.tick("Quiet hours")
    ana.write("From", "23:30")
    ana.press("Save the choices")
    ana.sees("Saved.")
    saved = ana.api("me/push/")
    assert (saved["your_turn"], saved["result"]) == (True, False)
    assert (saved["quiet_hours"], saved["quiet_start"]) == (True, "23:30:00")
    assert saved["time_zone"] == "Europe/Brussels"
    assert ana.fits_the_screen()

    ana.press("Send a test")
    assert phone.next().server_key == ana.page.evaluate("doubles.read('key')")

    ana.press("Turn off on this device")
    ana.control("Turn on for this device").wait_for()
    assert devices(ana) == []


def test_a_turn_is_shown_opens_its_game_and_is_closed_there(ana, service, server):
    phone, worker = turn_on(ana, service), worker_of(ana)
    game = ana.api("games/", {"seats": 3, "bots": ["easy", "easy"], "turn_seconds": 86400})
    path = f"/games/{game['id']}/"
    deliver(ana, phone.next().data)
    (notification,) = eventually(lambda: shown(ana), "the notification")
    assert (notification["title"], notification["renotify"]) == ("It is your turn", True)
    assert notification["tag"] == game["id"].replace("-", "")

    click = """async (data) => {
      const done = [];
      clients.openWindow = (path) => done.push(`open ${path}`);
      WindowClient.prototype.focus = () => done.push("focus");
      const notification = { data, close: () => done.push("close") };
      await simulate("notificationclick", { notification });
      return done;
    }"""
    assert worker.evaluate(click, notification["data"]) == ["close", f"open {path}"]
    ana.open(path)
    eventually(lambda: shown(ana) == [], "the notification to close")
    assert worker.evaluate(click, notification["data"]) == ["close", "focus"]


def test_a_changed_subscription_replaces_the_old_one(ana, service):
    turn_on(ana, service)
    worker = worker_of(ana)
    for notice_the_change in (
        lambda: worker.evaluate("simulate('pushsubscriptionchange')"),
        lambda: ana.open("/account/").sees("They are on for this device."),
    ):
        renewed = next_subscription(ana, service)
        ana.page.evaluate("doubles.write('subscription', null)")
        notice_the_change()
        assert ana.api("me/push/test/", {}) == {"devices": 1}
        assert renewed.next().data["kind"] == "test"


def test_after_a_login_it_is_on_only_for_the_person_who_asked(ana, service, server):
    turn_on(ana, service)
    own, other = new_account(server), new_account(server)
    ana.log_in(own, PASSWORD)
    assert len(devices(ana)) == 1
    log_out(ana)
    ana.log_in(other, PASSWORD)
    assert devices(ana) == []
    log_out(ana)
    ana.log_in(own, PASSWORD)
    (device,) = devices(ana)

    with server.log_in(own) as elsewhere:
        elsewhere.delete(f"me/devices/{device['id']}/").raise_for_status()
        elsewhere.post("me/devices/", json={"kind": "fcm", "token": "a", "name": "<b>App"})
    ana.open("/account/").sees("This server is not set up to reach it.")
    ana.press("Remove <b>App")
    expect(ana.page.get_by_text("Other devices")).to_have_count(0)
    assert devices(ana) == []


def test_the_offer_is_made_until_it_is_taken_or_dismissed(ana, service):
    next_subscription(ana, service)
    assert ana.page.evaluate(OFFER)
    ana.press("Turn on")
    expect(ana.page.locator(".offer")).to_have_count(0)
    assert (len(devices(ana)), ana.page.evaluate(OFFER)) == (1, False)
    ana.open("/account/").press("Turn off on this device")
    ana.control("Turn on for this device").wait_for()
    assert ana.page.evaluate(OFFER)
    ana.press("Hide this notice")
    assert not ana.page.evaluate(OFFER)


def test_a_browser_that_cannot_says_why(ana):
    ana.page.evaluate("answer = 'denied'")
    ana.press("Turn on for this device")
    expect(ana.page.locator("main")).to_contain_text("This browser blocks notifications")
    assert not ana.page.evaluate(OFFER)
    for script, words in [
        ("delete window.PushManager; navigator.standalone = false", "Add to Home Screen"),
        ("Object.defineProperty(window, 'isSecureContext', { value: false })", "only over HTTPS"),
    ]:
        ana.page.add_init_script(script)
        ana.open("/account/").sees(words)
