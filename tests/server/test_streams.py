"""Streams on the embedded server."""

import re
import time
from contextlib import ExitStack

import httpx
import pytest

from tests.support.browser import chromium_page
from tests.support.following import follow
from tests.support.processes import eventually
from tests.support.servers import PASSWORD, Server
from tests.support.streams import finish, listen, move, new_game

pytestmark = pytest.mark.standalone

SHORT = {"seats": 3, "rules": {"max_cards": 2}}


@pytest.fixture(scope="module")
def people(server):
    return [server.register(name) for name in ("ana", "bart", "chloe")]


def refusal(answer):
    return answer.status_code, answer.json()["errors"][0]["code"]


def test_a_stream_is_the_viewers_events_and_ends_with_the_game(server, people):
    path = new_game(people[0], public=True, **SHORT)
    viewers = [*people, server.client()]
    with ExitStack() as open_streams:
        # Two of them sit down with the stream already open.
        streams = [open_streams.enter_context(listen(v, f"{path}stream/")) for v in viewers]
        for person in people[1:]:
            person.post(f"{path}join/").raise_for_status()
        finish(path, people)
        for viewer, stream in zip(viewers, streams, strict=True):
            assert list(stream) == viewer.get(f"{path}events/").json()["results"]


def test_a_view_and_resumed_streams_give_a_fresh_view_without_gap_or_repeat(people):
    path = new_game(*people, turn_seconds=60, **SHORT)
    view = people[1].get(path).json()
    while view["status"] == "playing":
        # The header wins over the query.
        with listen(people[1], f"{path}stream/?after=0", view["last_event"]) as stream:
            view = follow(view, stream.until(seq=move(path, people)["last_event"]))
            assert (view, stream.last_id) == (people[1].get(path).json(), view["last_event"])
    assert people[1].get(f"{path}stream/?after={view['last_event']}").status_code == 204


def test_a_long_history_arrives_whole(people):
    path = new_game(*people, seats=3, rules={"min_cards": 17, "repeat_turn": True})
    finish(path, people)
    with listen(people[0], f"{path}stream/?after=1") as stream:
        numbers = [event["seq"] for event in stream]
    assert numbers == list(range(2, people[0].get(path).json()["last_event"] + 1))
    assert len(numbers) > 200


def test_a_stream_is_refused_in_the_error_shape(server, people):
    path = f"{new_game(people[0], **SHORT)}stream/"
    wanted = {"Accept": "text/event-stream"}
    assert refusal(people[1].get(path, headers=wanted)) == (404, "not_found")
    assert refusal(server.client().get(path, headers=wanted)) == (401, "not_authenticated")
    assert refusal(server.client().get("me/stream/")) == (401, "not_authenticated")
    assert refusal(server.client().get(f"{path}?ticket=x")) == (401, "invalid_ticket")
    assert refusal(people[0].get(path, headers={"Last-Event-ID": "x"})) == (400, "invalid")
    assert refusal(people[0].get(f"{path}?after=99")) == (409, "unknown_event")


def test_leaving_a_private_table_ends_the_stream(people):
    path = new_game(*people[:2], **SHORT)
    with listen(people[1], f"{path}stream/", last_id=2) as stream:
        people[1].post(f"{path}leave/").raise_for_status()
        for seat in (1, 2):
            people[0].put(f"{path}bots/{seat}/").raise_for_status()
        assert [event["type"] for event in stream] == ["player_left"]


def test_logging_out_ends_the_stream_and_its_ticket(server):
    dirk = server.register("dirk")
    path = (
        f"{new_game(dirk, **SHORT)}stream/?ticket={dirk.post('stream-tickets/').json()['ticket']}"
    )
    with listen(server.client(), path, last_id=1) as stream:
        dirk.post("auth/logout/").raise_for_status()
        assert list(stream) == []
    assert server.client().get(path).status_code == 401


def test_a_browsers_event_source_follows_a_game_and_stops_after_it(server, people):
    path = new_game(*people, seats=3, rules={"max_cards": 1})
    ticket = people[0].post("stream-tickets/").json()["ticket"]
    with chromium_page() as page:
        page.goto(f"{server.url}/healthz")
        page.evaluate(
            """url => {
                window.types = [];
                window.source = new EventSource(url);
                source.onmessage = message => types.push(JSON.parse(message.data).type);
            }""",
            f"/api/v1/{path}stream/?ticket={ticket}",
        )
        finish(path, people)
        page.wait_for_function("source.readyState === EventSource.CLOSED")
        events = people[0].get(f"{path}events/").json()["results"]
        assert page.evaluate("types") == [event["type"] for event in events]


def test_a_players_stream_tells_of_all_their_games(server, people):
    els = server.register("els")
    table = [els, *people[:2]]
    with listen(els, "me/stream/") as stream:
        for _ in range(2):
            path = new_game(*table, seats=3, rules={"max_cards": 1})
            while (view := els.get(path).json())["round"]["turn"] != 0:
                move(path, table)
            started, turn = stream.until(type="your_turn")
            assert (started["type"], started["game_id"]) == ("game_started", view["id"])
            assert turn["move_number"] == view["move_number"]
            finish(path, table)
            (finished,) = stream.until(type="game_finished")
            assert finished["place"] == els.get(path).json()["seats"][0]["place"]


def test_a_players_stream_catches_up_on_what_it_missed(server, people):
    femke = server.register("femke")
    waiting = new_game(femke, seats=3, bots=["normal"] * 2)
    with listen(femke, "me/stream/") as stream:
        stream.until(type="your_turn")
    missed = new_game(femke, *people[:2], seats=3, rules={"max_cards": 1})
    finish(missed, [femke, *people[:2]])
    with listen(femke, "me/stream/", stream.last_id) as resumed:
        news = [
            (item["type"], f"games/{item['game_id']}/")
            for item in resumed.until(type="game_finished")
        ]
    assert news[-3:] == [
        ("your_turn", waiting),
        ("game_started", missed),
        ("game_finished", missed),
    ]


def test_streams_are_capped_per_account_and_a_closed_one_frees_its_place(server):
    gus = server.register("gus")
    with ExitStack() as open_streams:
        for _ in range(20):
            open_streams.enter_context(listen(gus, "me/stream/"))
        refused = gus.get("me/stream/")
        assert (refusal(refused), refused.headers["Retry-After"]) == (
            (429, "too_many_streams"),
            "15",
        )

    def opens():
        with gus.stream("GET", "me/stream/") as answer:
            return answer.status_code == 200

    eventually(opens, "a free place")


@pytest.mark.slow
def test_a_quiet_stream_has_a_heartbeat_and_a_missed_turn_arrives_on_it(people):
    quiet = new_game(people[0], **SHORT)
    timed = new_game(*people, turn_seconds=10, **SHORT)
    with listen(people[0], f"{quiet}stream/") as idle, listen(people[0], f"{timed}stream/") as live:
        assert live.until(type="bid_made")[-1]["made_by"] == "timeout"
        assert ": heartbeat" in idle.lines


def test_mail_goes_to_the_console_with_a_link_that_works(server):
    hal = server.register("hal")
    hal.put("me/email/", json={"email": "hal@example.org", "password": PASSWORD}).raise_for_status()
    link = eventually(lambda: re.search(r"http\S+confirm-email\S+", server.output), "the mail")[0]
    assert httpx.post(link).status_code == 200
    assert hal.get("me/").json()["email_confirmed"] is True


@pytest.mark.slow
def test_ctrl_c_ends_open_streams_and_a_restart_costs_nobody_a_turn(tmp_path):
    with Server(tmp_path).migrated() as server:
        ana = server.register("ana")
        path = new_game(ana, seats=3, bots=["normal"] * 2, turn_seconds=10)
        eventually(lambda: ana.get(path).json()["me"]["legal_bids"], "a turn")
        with listen(ana, f"{path}stream/") as stream:
            stream.until(type="turn_started", seat=0)
            assert server.stop() == 0
            assert list(stream) == []
        assert not re.search("Traceback|ERROR", server.output), server.output
        time.sleep(10)
        server.start()
        with listen(ana, f"{path}stream/", stream.last_id) as resumed:
            assert next(iter(resumed))["type"] == "deadline_extended"


def test_a_players_stream_can_be_resumed_before_its_first_message(server, people):
    ida = server.register("ida")
    path = new_game(people[0], ida, **SHORT)
    with listen(ida, "me/stream/") as stream:
        last_id = next(stream.lines).removeprefix("id: ")
    people[0].post(f"{path}cancel/").raise_for_status()
    with listen(ida, "me/stream/", last_id) as resumed:
        assert next(iter(resumed))["type"] == "game_cancelled"
