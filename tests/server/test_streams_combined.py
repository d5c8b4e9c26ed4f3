"""Several games and the caller's notices on one connection."""

import asyncio
from contextlib import ExitStack
from types import SimpleNamespace
from uuid import uuid4

import pytest

from ohhell.api.stream_inputs import MOST_GAMES
from ohhell.server import streams
from ohhell.server.hub import Hub, Stream, Subscription
from tests.support.streams import finish, listen, move, new_game

pytestmark = pytest.mark.standalone

SHORT = {"seats": 3, "rules": {"max_cards": 1}}
GAME = "0b9d2c1e-6a52-4f0e-9d0c-3f5a7e1b8c44"


@pytest.fixture(scope="module")
def people(server):
    return [server.register(name) for name in ("ana", "bart", "chloe")]


def id_of(path):
    return path.split("/")[1]


def events_in(items, path):
    return [each["event"] for each in items if "event" in each and each["game_id"] == id_of(path)]


def refusals_in(items):
    return {
        each.get("game_id"): (each["status"], each["errors"][0]["code"])
        for each in items
        if each["type"] == "refused"
    }


def test_each_game_comes_as_on_its_own_stream_and_from_its_own_point(server, people):
    first, second = (new_game(*people, public=True, **SHORT) for _ in range(2))
    query = f"stream/?games={id_of(first)},{id_of(second)}:4&notices=false"
    viewers = [*people, server.client()]
    with ExitStack() as open_streams:
        opened = [open_streams.enter_context(listen(viewer, query)) for viewer in viewers]
        move(second, people)
        finish(first, people)
        finish(second, people)
        for viewer, stream in zip(viewers, opened, strict=True):
            items = list(stream)
            assert events_in(items, first) == viewer.get(f"{first}events/").json()["results"]
            assert events_in(items, second) == viewer.get(f"{second}events/").json()["results"][4:]
            ended = {each["game_id"] for each in items if each["type"] == "ended"}
            assert ended == {id_of(first), id_of(second)}


def test_a_game_that_is_refused_or_over_does_not_end_the_others(server, people):
    private, ahead, over = new_game(people[1], **SHORT), *(new_game(*people, **SHORT) for _ in "ab")
    live = new_game(*people, public=True, **SHORT)
    finish(over, people)
    last = people[0].get(over).json()["last_event"]
    games = f"{id_of(private)},{GAME},{id_of(ahead)}:99,{id_of(over)}:{last},{id_of(live)}"
    query = f"stream/?games={games}&notices=true"
    with listen(people[0], query) as own, listen(server.client(), query) as anonymous:
        seq = move(live, people)["last_event"]
        event = people[0].get(f"{live}events/").json()["results"][seq - 1]
        items, anonymous_items = own.until(event=event), anonymous.until(type="event")
    assert items[0]["player_id"] == people[0].get("me/").json()["id"]
    assert refusals_in(items) == {
        id_of(private): (404, "not_found"),
        GAME: (404, "not_found"),
        id_of(ahead): (409, "unknown_event"),
    }
    assert {"type": "ended", "game_id": id_of(over)} in items
    assert anonymous_items[0] == {"type": "opened", "player_id": None, "notices_after": None}
    hidden = [id_of(private), GAME, id_of(ahead), id_of(over), None]
    assert refusals_in(anonymous_items) == dict.fromkeys(hidden, (401, "not_authenticated"))


def test_leaving_a_private_table_stops_only_its_events(people):
    left, other = (new_game(*people[:2], **SHORT) for _ in range(2))
    with listen(people[1], f"stream/?games={id_of(left)}:2,{id_of(other)}:2&notices=false") as both:
        people[1].post(f"{left}leave/").raise_for_status()
        people[0].put(f"{left}bots/1/").raise_for_status()
        people[0].post(f"{other}cancel/").raise_for_status()
        items = list(both)
    assert [event["type"] for event in events_in(items, left)] == ["player_left"]
    assert {"type": "access_changed", "game_id": id_of(left)} in items
    assert [event["type"] for event in events_in(items, other)] == ["game_cancelled"]


def test_notices_resume_from_the_opening_item(server, people):
    dirk = server.register("dirk")
    path = new_game(people[0], dirk, **SHORT)
    with listen(dirk, "stream/") as stream:
        (opened,) = stream.until(type="opened")
    people[0].post(f"{path}cancel/").raise_for_status()
    with listen(dirk, f"stream/?notices_after={opened['notices_after']}") as resumed:
        item = resumed.until(type="notice")[-1]
    assert item["notice"] == {"type": "game_cancelled", "game_id": id_of(path)}
    assert int(item["notices_after"]) > int(opened["notices_after"])


def test_it_counts_as_one_stream_takes_a_ticket_and_ends_with_its_login(server):
    els = server.register("els")
    games = ",".join(id_of(new_game(els, **SHORT)) + ":1" for _ in range(3))
    query = f"stream/?games={games}&ticket={els.post('stream-tickets/').json()['ticket']}"
    with ExitStack() as open_streams:
        opened = [open_streams.enter_context(listen(server.client(), query)) for _ in range(20)]
        assert els.get("stream/").status_code == 429
        els.post("auth/logout/").raise_for_status()
        assert [item["type"] for item in opened[0]] == ["opened"]


@pytest.mark.parametrize(
    ("query", "field", "words"),
    [
        ("games=abc", "games", "“abc” is not a game's id"),
        (f"games={GAME}:-1", "games", "is not a game's id"),
        (f"games={GAME}:1,{GAME.upper()}:2", "games", "listed twice"),
        (f"games={','.join([GAME] * (MOST_GAMES + 1))}", "games", "at most 50 games"),
        (f"looking_at={GAME}", "looking_at", "not one of those"),
        (f"games={GAME}&looking_at=1", "looking_at", "“1” is not a game's id"),
        ("notices=false", "games", "at least one game"),
        ("notices_after=soon", "notices_after", "pattern"),
        ("after=3", "after", "There is no field after"),
    ],
    ids=range(9),
)
def test_a_bad_query_is_refused_with_its_cause(people, query, field, words):
    answer = people[0].get(f"stream/?{query}")
    (error,) = answer.json()["errors"]
    assert (answer.status_code, error["attr"]) == (400, field)
    assert words in error["detail"]


def test_the_most_games_fit_in_one_request(people):
    games = [str(uuid4()) for _ in range(MOST_GAMES)]
    points = "%2C".join(f"{game}%3A9999" for game in games)
    with listen(
        people[0], f"stream/?games={points}&looking_at={'%2C'.join(games)}&notices=false"
    ) as s:
        assert list(refusals_in(s)) == games


def test_wake_ups_without_news_do_not_put_off_the_heartbeat(monkeypatch):
    """Others' moves wake a player's notices, and mostly bring them nothing."""
    monkeypatch.setattr(streams, "HEARTBEAT_SECONDS", 0.2)
    hub, topic, written = Hub(), uuid4(), []

    def digest(rows):
        hub.wake([topic])
        return []

    feed = SimpleNamespace(
        topic=topic, ended=False, behind=False, query=lambda: (list, ()), digest=digest
    )

    async def send(message):
        written.append(message.get("body"))
        if written[-1] == b": heartbeat\n\n":
            handover.stream.close()

    handover = streams.Handover(send)
    handover.stream = Stream([Subscription(feed)], (), None, "owner", 1, None)
    asyncio.run(asyncio.wait_for(handover.finish(hub, {}, asyncio.Event().wait), 30))
    assert b": heartbeat\n\n" in written
