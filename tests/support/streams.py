"""Reading Server-Sent Events from the real server."""

import json
from contextlib import contextmanager

from tests.support.choices import choose
from tests.support.live_contract import check_message


class Listener:
    def __init__(self, response):
        self.response = response
        self.lines = response.iter_lines()
        self.last_id = None

    def __iter__(self):
        for line in self.lines:
            if line.startswith("id: "):
                self.last_id = int(line[4:])
            elif line.startswith("data: "):
                message = json.loads(line[6:])
                check_message(self.response, message)
                yield message

    def until(self, **fields):
        """Read up to and including the first event that has these fields."""
        events = []
        for event in self:
            events.append(event)
            if fields.items() <= event.items():
                return events
        raise AssertionError(f"The stream ended without {fields}: {events}")


@contextmanager
def listen(client, path, last_id=None):
    headers = {"Accept": "text/event-stream"}
    if last_id is not None:
        headers["Last-Event-ID"] = str(last_id)
    with client.stream("GET", path, headers=headers) as response:
        assert response.status_code == 200, response.read()
        yield Listener(response)


def new_game(client, *others, **body):
    """Create a game over HTTP, seat the others, and return its path."""
    view = client.post("games/", json=body).raise_for_status().json()
    for other in others:
        other.post("games/join/", json={"code": view["join_code"]}).raise_for_status()
    return f"games/{view['id']}/"


def move(path, people):
    """Make one move for whichever of `people`, in seat order, is to move."""
    mover = people[people[0].get(path).json()["round"]["turn"]]
    return (
        mover.post(f"{path}moves/", json=choose(mover.get(path).json())).raise_for_status().json()
    )


def finish(path, people):
    while move(path, people)["status"] == "playing":
        pass
