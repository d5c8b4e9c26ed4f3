from collections import defaultdict

import pytest
from django.db import OperationalError
from django.test import Client

from ohhell.api import games
from players.tokens import issue_token
from tests.support.contract import openapi


@pytest.mark.parametrize("path", ["/api/v1/nothing/", "/api/v2/games/", "/api/v1/games/7/"])
def test_an_unknown_route_has_the_error_shape(ana, path):
    assert ana.get(path).refusal == (404, "not_found")


def test_a_missing_slash_is_explained_and_not_redirected(ana):
    answer = ana.post("games", {"seats": 4})
    assert answer.status == 404
    assert "slash" in answer.error["detail"]


def test_a_wrong_method_has_the_error_shape(ana):
    assert ana.delete("games/").refusal == (405, "method_not_allowed")


def test_a_crash_has_the_error_shape_and_tells_nothing(ana, monkeypatch):
    def crash(*args, **kwargs):
        raise RuntimeError("the ace of spades")

    monkeypatch.setattr(games, "once_per_key", crash)
    answer = ana.post("games/", {"seats": 4})
    assert (answer.status, answer.json["type"]) == (500, "server_error")
    assert "spades" not in str(answer.json)


def test_an_unknown_host_name_is_told_which_setting_to_change(ana):
    answer = ana.get("me/", headers={"Host": "cards.example"})
    assert answer.status == 400
    assert "OHHELL_ALLOWED_HOSTS" in answer.error["detail"]


@pytest.mark.parametrize(
    "body",
    ["{", "[4]", "null", '{"seats": NaN}', '{"\\ud800": 1}', "[" * 100_000, b"\xff", "9" * 5000],
    ids=lambda body: repr(body[:16]),
)
def test_a_body_that_is_no_json_object_is_refused(ana, body):
    assert ana.post("games/", body).refusal == (400, "parse_error")


def test_a_form_post_is_told_to_send_json(ana):
    answer = ana.post("games/", "seats=4", content_type="application/x-www-form-urlencoded")
    assert answer.status == 415
    assert "Content-Type: application/json" in answer.error["detail"]


def preflight(origin, path="/api/v1/games/"):
    asks = {"Access-Control-Request-Method": "POST"}
    return Client().options(path, headers={"Origin": origin, **asks}).headers


def test_no_other_origin_is_allowed_by_default():
    assert "Access-Control-Allow-Origin" not in preflight("https://app.example")


def test_a_listed_origin_may_call_the_api_but_not_the_admin(settings):
    settings.CORS_ALLOWED_ORIGINS = ["https://app.example"]
    assert "idempotency-key" in preflight("https://app.example")["Access-Control-Allow-Headers"]
    assert "Access-Control-Allow-Origin" not in preflight("https://other.example")
    assert "Access-Control-Allow-Origin" not in preflight("https://app.example", "/admin/")


@pytest.mark.parametrize("method", ["GET", "HEAD", "OPTIONS", "POST", "PUT", "PATCH", "DELETE"])
def test_no_method_on_any_route_fails_or_leaves_the_error_shape(table, method):
    paths = ["/api/v1/", "/api/v1/schema/?format=x", "/api/v1/docs/?format=x", "/api/v1/docs/"]
    paths += [
        path.format_map(defaultdict(int, id=table.id, file_type="csv"))
        for path in openapi()["paths"]
    ]
    for path in (path for path in paths if not path.endswith("stream/")):
        headers = {"Authorization": f"Bearer {issue_token(table.people[0].user)}"}
        answer = Client(enforce_csrf_checks=True).generic(method, path, headers=headers)
        assert answer.status_code < 500, path
        if answer.status_code >= 400 and method != "HEAD":
            assert answer.json()["errors"][0]["code"], path


def test_a_database_that_does_not_answer_is_a_503(ana, monkeypatch):
    def fail(*args, **kwargs):
        raise OperationalError("connection refused")

    monkeypatch.setattr(games, "once_per_key", fail)
    answer = ana.post("games/", {"seats": 4})
    assert (answer.refusal, answer.headers["Retry-After"]) == ((503, "unavailable"), "2")


def test_an_error_about_no_field_in_particular_has_no_attr(table):
    assert table.send(0).error["attr"] is None
