"""mypy holds each refusal to the catalogue, and `check_answer` each answer to the schema's list."""

import pytest
from django.core.exceptions import ValidationError

from games.codes import Code
from ohhell.api.errors import django_problems
from tests.support.contract import openapi
from tests.support.people import PASSWORD

LABELS = {"Prefer": "labels"}


def test_the_schema_lists_and_explains_every_code():
    listed = openapi()["components"]["schemas"]["ErrorCode"]
    assert listed["x-extensible-enum"] == list(Code)
    assert {"must_follow_suit", "stale_move", "too_many_streams", "guest", "no_games"} <= set(Code)
    assert (
        "| `stale_move` | The move quotes another move number. | current, given |"
        in (listed["description"])
    )


def test_no_code_is_listed_twice():
    assert [code.upper() for code in Code] == list(Code.__members__)


def test_a_code_that_only_a_library_knows_becomes_invalid():
    (problem,) = django_problems(ValidationError("100% wrong.", code="contradiction"))
    assert (problem.code, problem.message) == ("invalid", "100% wrong.")


@pytest.mark.parametrize(
    ("route", "body", "code", "params"),
    [
        ("games/", {"seats": 13}, "max_value", {"min_value": 2, "max_value": 12}),
        (
            "games/",
            {"seats": 3, "bots": ["genius"]},
            "invalid_choice",
            {"choices": ["easy", "normal", "strong", "expert"]},
        ),
        ("games/", {"seats": 3, "bots": ["easy"] * 3}, "too_many_bots", {"seats": 3, "most": 2}),
        ("games/", {"seat": 3}, "unknown_field", {"name": "seat", "suggestion": "seats"}),
        ("games/", {}, "required", {}),
        (
            "games/",
            {"seats": 3, "rules": {"min_cards": 0}},
            "min_value",
            {"field": "min_cards", "min_value": 1},
        ),
        ("paper-games/", {"names": ["A", "B", "C" * 65]}, "max_length", {"max_length": 64}),
        ("paper-games/", {"names": ["A"]}, "min_length", {"min_length": 2, "max_length": 12}),
        (
            "auth/password/",
            {"current_password": PASSWORD, "new_password": "q7#x"},
            "password_too_short",
            {"min_length": 8},
        ),
    ],
)
def test_an_error_carries_the_values_of_its_sentence(ana, route, body, code, params):
    error = ana.post(route, body).error
    assert (error["code"], error["params"]) == (code, params)


def test_a_filter_lists_its_choices(ana):
    error = ana.get("games/?kind=chess").error
    assert (error["code"], error["params"]) == ("invalid_choice", {"choices": ["online", "paper"]})


def test_an_unknown_file_type_is_not_found_for_anyone_and_lists_the_known_ones(anonymous, table):
    answer = anonymous.get(f"{table.path}export/pdf/")
    assert answer.refusal == (404, "not_found")
    assert answer.error["params"] == {"choices": ["json", "csv", "xlsx"]}


def test_a_guessed_encoding_shows_every_name_that_it_may_have_garbled(ana):
    report = ana.upload("Date,José,Jiří,Els\n2026-03-14,41,62,10\n".encode("cp1250")).ok()["report"]
    (warning,) = report["problems"]
    assert "Check how names were read: José, Jiøí." in warning["message"]


def test_the_preference_for_labels_is_read_among_others_and_in_any_case(anonymous):
    headers = {"Prefer": "wait=5, Labels; x=1"}
    answer = anonymous.post(
        "rules/preview/", {"seats": 4, "rules": {"min_cards": 0}}, headers=headers
    )
    assert answer.error["detail"] == "“Smallest hand” must be at least 1."


def test_a_form_can_ask_for_labels_instead_of_field_names(anonymous):
    body = {"seats": 4, "rules": {"min_cards": 9, "max_cards": 5}}
    named, labelled = (
        anonymous.post("rules/preview/", body, headers=h).error for h in ({}, LABELS)
    )
    assert named["detail"] == (
        "min_cards (9) is above max_cards (5). Set min_cards to at most 5, or max_cards to 9."
    )
    assert labelled["detail"] == (
        "“Smallest hand” (9) is above “Largest hand” (5). "
        "Set “Smallest hand” to at most 5, or “Largest hand” to 9."
    )
    assert {**labelled, "detail": ""} == {**named, "detail": ""}
    assert named["params"] == {
        **{"field": "min_cards", "other": "max_cards"},
        **{"min_cards": 9, "max_cards": 5, "most": 5},
    }


@pytest.mark.parametrize(
    "rules",
    [
        {"max_cards": 14},
        {"hook_from_cards": 0},
        {"scoring": "house"},
        {"scoring": "house", "house_scoring": {}},
        {"scoring": "house", "house_scoring": {"made_base": 5000}},
        {"house_scoring": {"made_base": 5}},
        {"scoring": "anderson", "vienna": True},
        {"sequence": "sideways"},
    ],
)
def test_with_labels_no_refusal_of_rules_shows_an_api_name(anonymous, rules):
    detail = anonymous.post("rules/preview/", {"seats": 4, "rules": rules}, headers=LABELS).error[
        "detail"
    ]
    assert "“" in detail
    assert not set(detail) & set('_{"')


def test_only_the_api_is_told_to_confirm_with_hook_broken(ana):
    game = ana.post("paper-games/", {"names": ["A", "B", "C"]}).ok()
    path, body = f"paper-games/{game['id']}/rounds/1/", {"revision": 0, "bids": [1, 0, 0]}
    assert "hook_broken" in ana.patch(path, body).error["detail"]
    labelled = ana.send("PATCH", path, body, headers=LABELS).error
    assert labelled["detail"] == "Round 1: The bids add up to 1, which the hook forbids."
    assert labelled["params"].items() >= {"round": 1, "cards": 1}.items()
