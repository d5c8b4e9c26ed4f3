import uuid

import pytest

from tests.support.tables import TestTable


@pytest.fixture
def lobby(ana):
    return TestTable([ana], seats=3)


def names(view):
    return [seat["name"] for seat in view["seats"]]


def test_the_code_alone_is_enough_however_it_is_typed(lobby, bart):
    typed = f" {lobby.code[:5]}-{lobby.code[5:]} ".lower()
    view = bart.post("games/join/", {"code": typed}).ok()
    assert (names(view), view["me"]["seat"]) == (["ana", "bart", None], 1)


@pytest.mark.parametrize("body", [None, {"code": "WRONG"}, {"code": "é"}, {"code": None}])
def test_a_private_game_without_its_code_looks_like_no_game(lobby, bart, body):
    answer = bart.post(f"{lobby.path}join/", body)
    assert answer.refusal == (404, "not_found")
    assert answer.json == bart.post(f"games/{uuid.uuid4()}/join/", body).json


def test_an_unknown_code_finds_nothing(lobby, bart):
    assert bart.post("games/join/", {"code": "WRONG"}).refusal == (404, "not_found")


def test_a_public_game_needs_no_code(ana, bart):
    assert bart.post(f"{TestTable([ana], seats=3, public=True).path}join/").ok()["me"]["seat"] == 1


def test_the_last_seat_starts_the_game_and_joining_again_changes_nothing(lobby, bart, outsider):
    bart.post(f"{lobby.path}join/", {"code": lobby.code}).ok()
    started = outsider.post("games/join/", {"code": lobby.code}).ok()
    assert started["status"] == "playing"
    assert outsider.post("games/join/", {"code": lobby.code}).ok() == started
    assert outsider.post(f"{lobby.path}join/").ok() == started


def test_a_full_table_takes_nobody_more(table, outsider):
    assert outsider.post("games/join/", {"code": table.code}).refusal == (409, "game_not_waiting")


def test_leaving_frees_the_seat_and_the_game_is_private_again(ana, bart):
    lobby = TestTable([ana, bart], seats=3)
    assert bart.post(f"{lobby.path}leave/").status == 204
    assert names(lobby.view()) == ["ana", None, None]
    assert bart.get(lobby.path).status == 404


def test_a_host_who_leaves_hands_over(ana, bart):
    lobby = TestTable([ana, bart], seats=3)
    ana.post(f"{lobby.path}leave/").ok()
    assert bart.put(f"{lobby.path}bots/0/").ok()["host"] == 1


def test_the_last_person_to_leave_cancels_the_game(ana):
    lobby = TestTable([ana], seats=3, bots=1)
    for _ in range(2):
        ana.post(f"{lobby.path}leave/").ok()
    assert lobby.view()["status"] == "cancelled"


def test_a_cancelled_game_cannot_be_joined_and_cancelling_again_is_harmless(lobby, ana, bart):
    cancelled = ana.post(f"{lobby.path}cancel/").ok()
    assert cancelled["status"] == "cancelled"
    assert ana.post(f"{lobby.path}cancel/").ok() == cancelled
    assert bart.post("games/join/", {"code": lobby.code}).refusal == (409, "game_not_waiting")


def test_a_running_game_cannot_be_cancelled(table):
    assert table.people[0].post(f"{table.path}cancel/").refusal == (409, "game_not_waiting")


def test_adding_and_removing_a_bot_are_safe_to_repeat(lobby, ana):
    added = ana.put(f"{lobby.path}bots/2/", {"level": "normal"}).ok()
    assert added["seats"][2]["bot"] == "normal"
    assert ana.put(f"{lobby.path}bots/2/").ok() == added
    removed = ana.delete(f"{lobby.path}bots/2/").ok()
    assert names(removed) == ["ana", None, None]
    assert ana.delete(f"{lobby.path}bots/2/").ok() == removed


def test_the_last_bot_starts_the_game_and_then_stays(lobby, ana):
    ana.put(f"{lobby.path}bots/1/").ok()
    assert ana.put(f"{lobby.path}bots/2/").ok()["status"] == "playing"
    assert ana.put(f"{lobby.path}bots/2/").status == 200
    assert ana.delete(f"{lobby.path}bots/2/").refusal == (409, "game_not_waiting")


def test_a_bot_needs_a_seat_without_a_person(lobby, ana):
    assert ana.put(f"{lobby.path}bots/0/").refusal == (409, "seat_taken")
    assert ana.delete(f"{lobby.path}bots/0/").refusal == (409, "seat_taken")
    assert ana.put(f"{lobby.path}bots/3/").refusal == (404, "not_found")


@pytest.mark.parametrize(
    ("method", "route"), [("POST", "cancel/"), ("PUT", "bots/2/"), ("DELETE", "bots/3/")]
)
@pytest.mark.parametrize(("public", "refusal"), [(False, "not_found"), (True, "not_seated")])
def test_only_the_host_arranges_the_table(ana, bart, outsider, method, route, public, refusal):
    lobby = TestTable([ana, bart], seats=4, bots=1, public=public)
    before = lobby.view()
    assert bart.send(method, lobby.path + route).refusal == (403, "not_host")
    assert outsider.send(method, lobby.path + route).error["code"] == refusal
    assert lobby.view() == before
