"""Who may keep a paper game's score, and what happens when two do."""

from functools import partial

import pytest

from games.models import Game
from tests.support.paper import NAMES, PaperGame
from tests.support.people import Caller
from tests.support.races import race

CHANGES = [
    ("PATCH", "", {"played_on": "2026-01-01"}),
    ("PATCH", "rounds/2/", {"bids": [0, 0, 0]}),
    ("POST", "seats/", {"name": "Els"}),
    ("PATCH", "seats/0/", {"absent": True}),
    ("POST", "adjustments/", {"seat": 0, "points": 1, "reason": "Bonus"}),
    ("POST", "finish/", {}),
    ("POST", "cancel/", {}),
    ("POST", "undo/", {}),
]


@pytest.mark.parametrize(("method", "route", "body"), CHANGES)
def test_a_repeat_changes_nothing_and_an_outdated_change_is_refused(paper, method, route, body):
    paper.play(1)
    first = paper.change(method, route, revision=1, **body).ok()
    assert first["paper"]["revision"] == 2
    assert paper.change(method, route, revision=1, **body).ok() == first
    for revision in (1, 3, -1, 10**30):
        assert paper.write(1, revision=revision, trump="H").refusal == (409, "stale_revision")


@pytest.mark.parametrize(("method", "route", "body"), CHANGES)
def test_only_scorers_change_a_game_and_only_on_paper(ana, outsider, table, method, route, body):
    private, public = PaperGame(ana), PaperGame(ana, public=True)
    assert private.change(method, route, by=outsider, **body).refusal == (404, "not_found")
    assert public.change(method, route, by=outsider, **body).refusal == (403, "not_scorer")
    online = table.people[0].send(method, f"paper-{table.path}{route}", {"revision": 0, **body})
    assert online.refusal == (409, "not_a_paper_game")


@pytest.mark.parametrize("route", ["moves/", "join/", "leave/", "cancel/", "reclaim/", "rematch/"])
def test_online_routes_leave_a_paper_game_alone(ana, outsider, route):
    game = PaperGame(ana, names=["ana", "Bart", "Chloé"])
    body = {"move_number": 0, "bid": 0} if route == "moves/" else None
    assert ana.post(game.path + route, body).refusal == (409, "not_an_online_game")
    assert outsider.post(game.path + route, body).status == 404


@pytest.mark.django_db(transaction=True)
def test_of_two_phones_editing_at_once_one_is_told(paper):
    def bid(value):
        return paper.write(1, by=Caller(paper.scorer.token), revision=0, bids=[value, None, None])

    answers = race(*(partial(bid, value) for value in range(3)))
    assert sorted(answer.status for answer in answers) == [200, 409, 409]
    assert answers[paper.read()["round"]["bids"][0]].status == 200


def test_starting_is_safe_to_retry(ana):
    for _ in range(2):
        ana.post("paper-games/", {"names": NAMES}, headers={"Idempotency-Key": "k"}).ok()
    assert Game.objects.count() == 1


def test_the_code_makes_a_second_scorer_and_is_no_way_into_an_online_seat(paper, bart):
    code = {"code": paper.read()["join_code"]}
    assert bart.post("games/join/", code).status == 404
    assert bart.post("paper-games/join/", code).ok()["paper"]["can_edit"] is True
    assert paper.write(1, by=bart, trump="H").status == 200
    assert [game["id"] for game in bart.get("games/?kind=paper").ok()["results"]] == [paper.id]


def test_a_shared_game_can_be_watched_by_its_link_but_is_not_listed(paper, anonymous):
    assert anonymous.get(paper.path).status == 401
    paper.scorer.put(f"paper-{paper.path}sharing/", {"public": True}).ok()
    view = anonymous.get(paper.path).ok()
    assert (view["join_code"], view["paper"]["can_edit"]) == (None, False)
    assert anonymous.get("lobby/?status=playing").ok()["results"] == []
    paper.play(1)
    assert anonymous.get(f"{paper.path}events/").ok()["results"][-1]["totals"] == [11, 10, -1]
