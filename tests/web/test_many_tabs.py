"""A browser has six connections to a host, so its tabs share one stream."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import chromium
from tests.support.processes import eventually
from tests.support.servers import PASSWORD, Server
from tests.support.streams import finish
from tests.support.webkit import webkit
from tests.web.tabs import Table, Tabs, turn_at
from tests.web.visitors import DESKTOP, Visitor

pytestmark = pytest.mark.standalone

# Any name but localhost is no secure context, like a server's address on a club's own network.
HOST = "club.test"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("tabs"), OHHELL_ALLOWED_HOSTS=HOST).migrated() as running:
        yield running


@pytest.fixture(scope="module")
def browser():
    with chromium(f"--host-resolver-rules=MAP {HOST} 127.0.0.1") as running:
        yield running


@pytest.fixture(scope="module")
def people(server):
    return [server.register(name) for name in ("ana", "bart", "chloe")]


@pytest.fixture
def tabs(browser, server):
    visitor = Visitor(browser, f"http://{HOST}:{server.port}", pace=0, **DESKTOP)
    visitor.context.add_init_script("delete window.SharedWorker")
    yield Tabs(visitor)
    visitor.context.close()
    # Chromium remarks that it ignores this header on plain HTTP.
    assert [error for error in visitor.errors if "Cross-Origin-Opener-Policy" not in error] == []


@pytest.fixture
def ana(tabs, people):
    tabs.visitor.log_in("ana", PASSWORD)
    assert tabs.visitor.page.evaluate("[isSecureContext, 'locks' in navigator]") == [False, False]
    tabs.visitor.page.goto("about:blank")
    return tabs


def open_tables(tabs, people, number, **settings):
    tables = [Table(people, **settings) for _ in range(number)]
    return tables, [tabs.open(table.path) for table in tables]


def test_ten_tabs_play_at_once_and_hidden_ones_announce_the_turn(ana, people):
    tables, pages = open_tables(ana, people, 10)
    ana.connection(games=tables, looking_at=tables)
    for table in tables:
        table.move_until_the_first_seats_turn()
    for page in pages:
        with page.expect_response("**/moves/") as answer:
            page.locator("[data-move]").last.click()
        assert answer.value.ok
        expect(page).not_to_have_title("Your turn · Oh Hell")

    for page in pages[1:]:
        page.evaluate("hide(true)")
    assert ana.connection(games=tables, looking_at=tables[:1]) is pages[0]
    pages[0].evaluate("hide(true)")
    ana.connection(games=tables, looking_at=[])
    for table, page in zip(tables, pages, strict=True):
        table.move_until_the_first_seats_turn()
        expect(page).to_have_title("Your turn · Oh Hell")


def test_anonymous_watchers_share_a_connection_that_outlives_the_server(tabs, people, server):
    tables, pages = open_tables(tabs, people, 7, public=True)
    tabs.connection(games=tables)
    server.kill()
    for page in pages:
        expect(page.locator("#offline")).to_be_visible()
    server.start()
    for table, page in zip(tables, pages, strict=True):
        table.reaches(page)
        expect(page.locator("#offline")).to_be_hidden()
    tabs.visitor.forgive("net::ERR_")


def test_the_others_go_on_when_the_holder_is_closed_frozen_or_stuck(ana, people):
    tables, pages = open_tables(ana, people, 3)
    table_in = dict(zip(pages, tables, strict=True))

    def others_go_on(without):
        rest = {page: table for page, table in table_in.items() if page is not without}
        for page, table in rest.items():
            table.reaches(page)
        ana.connection(games=rest.values())

    holder = ana.connection(games=tables)
    # A paused tab gives no warning and answers nothing, like one that has crashed.
    debugger = ana.context.new_cdp_session(holder)
    debugger.send("Debugger.enable")
    debugger.send("Debugger.pause")
    table_in[holder].move_until_the_first_seats_turn()
    others_go_on(without=holder)
    debugger.send("Debugger.disable")
    expect(holder).to_have_title("Your turn · Oh Hell")

    holder = ana.connection(games=tables)
    holder.evaluate("document.dispatchEvent(new Event('freeze'))")
    others_go_on(without=holder)
    holder.evaluate("document.dispatchEvent(new Event('resume'))")
    table_in[holder].reaches(holder)

    holder = ana.connection(games=tables)
    holder.close()
    others_go_on(without=holder)


FOLLOW = """async ([name, path, after]) => {
  const { follow } = await import("/static/web/stream.js");
  const got = (window[name] = []);
  await new Promise((opened) => {
    const { signal } = new AbortController();
    const { finished } = follow(path, after, signal, (message) => got.push(message), opened);
    finished.then(() => got.push("ended"), (error) => got.push(error.status));
  });
}"""
LOSE_THE_NEXT_EVENT = """
  const post = BroadcastChannel.prototype.postMessage;
  BroadcastChannel.prototype.postMessage = function (message) {
    const hasEvent = message.news?.items?.some((item) => item.event);
    if (hasEvent) BroadcastChannel.prototype.postMessage = post;
    else post.call(this, message);
  }; null
"""


def test_every_follower_gets_each_later_message_once(ana, people):
    table, private = Table(people, rules={"max_cards": 1}), Table([people[1]])
    first, second = (ana.open("join/", ready="main form") for _ in range(2))
    stream, last = f"{table.path}stream/", table.view()["last_event"]
    first.evaluate(FOLLOW, ["late", stream, last])
    for name in ("notices", "again"):
        first.evaluate(FOLLOW, [name, "me/stream/", None])
    first.evaluate(FOLLOW, ["refused", f"{private.path}stream/", 0])
    second.evaluate(FOLLOW, ["early", stream, 2])
    second.wait_for_function(f"() => early.at(-1)?.seq === {last}")
    second.evaluate(LOSE_THE_NEXT_EVENT)
    finish(table.path, people)

    events = people[0].get(f"{table.path}events/").json()["results"]
    for page, name, after in ((first, "late", last), (second, "early", 2)):
        page.wait_for_function(f"() => {name}.includes('ended')")
        assert page.evaluate(name) == [*events[after:], "ended"]
    for name in ("notices", "again"):
        first.wait_for_function(f"() => {name}.some((notice) => notice.type === 'game_finished')")
    assert first.evaluate("refused") == [404]


def test_a_hidden_tab_is_not_fed_the_next_logins_events(ana, people):
    (table,), (page,) = open_tables(ana, people, 1)
    page.evaluate("hide(true)")
    # A tab of the release before holds a stream of its own, and knows nothing of the others.
    old = ana.open("healthz", ready="body")
    old.evaluate("path => void (window.source = new EventSource(path))", "/api/v1/me/stream/")
    table.reaches(page)

    # In one step. A hidden tab that saw a logout first would leave the table until it is shown.
    log_in = "values => import('/static/web/api.js').then((api) => api.logIn('login', values))"
    ana.visitor.open("/join/").page.locator("main form").wait_for()
    ana.visitor.page.evaluate(log_in, {"username": "bart", "password": PASSWORD})
    expect(page.locator("#top a").last).to_have_text("bart")
    page.locator(".seats").wait_for()
    while table.view()["round"]["turn"] != 1:
        table.move()
    expect(page).to_have_title("Your turn · Oh Hell")
    ana.visitor.forgive("401")


def test_a_hidden_tab_that_opens_a_table_notices_whose_seat_it_is(tabs, people):
    table = Table(people)
    page = tabs.open("join/", ready="main form")
    page.evaluate("hide(true)")
    tabs.visitor.log_in("bart", PASSWORD)
    page.evaluate("path => import('/static/web/router.js').then(m => m.go(path))", f"/{table.path}")
    expect(page.locator("#top a").last).to_have_text("bart")
    page.locator(".seats").wait_for()


@pytest.mark.slow
def test_seven_tabs_share_a_connection_in_webkit(server, people, tmp_path):
    tables = [Table(people, public=True) for _ in range(7)]
    with webkit(tmp_path) as driver:

        def shows(selector):
            eventually(lambda: driver.find_elements("css selector", selector), selector)

        def reaches(table, window):
            driver.switch_to.window(window)
            shows(turn_at(table.pass_the_turn()))

        windows = []
        for table in tables:
            driver.switch_to.new_window("tab")
            driver.get(f"{server.url}/{table.path}")
            shows(".seats")
            windows.append(driver.current_window_handle)
        for table, window in zip(tables, windows, strict=True):
            reaches(table, window)
        driver.close()
        reaches(tables[0], windows[0])
