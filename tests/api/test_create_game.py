from datetime import timedelta

import pytest
from django.utils import timezone

from games.models import Bid, Game, IdempotencyKey
from ohhell.tasks import tidy


def test_a_new_game_is_private_and_waits_with_its_host_seated(ana):
    answer = ana.post("games/", {"seats": 4, "bots": ["normal"]})
    view = answer.json
    assert (answer.status, view["status"], view["public"]) == (201, "waiting", False)
    assert [(seat["seat"], seat["name"], seat["bot"]) for seat in view["seats"]] == [
        (0, "ana", None),
        (1, None, None),
        (2, None, None),
        (3, "Plover (bot)", "normal"),
    ]
    assert (view["round"], view["me"]["seat"], len(view["hand_sizes"])) == (None, 0, 23)
    assert ana.get(answer.headers["Location"]).json == view


def test_a_full_table_starts_at_once_and_no_bot_moves_in_the_request(ana, stack_deck):
    view = ana.post("games/", {"seats": 12, "bots": ["normal"] * 11}).ok()
    assert (view["status"], view["round"]["phase"], view["move_number"]) == (
        "playing",
        "bidding",
        0,
    )
    assert len({seat["name"] for seat in view["seats"]}) == 12
    assert not Bid.objects.exists()


def test_the_first_dealer_is_drawn_at_random(ana):
    table = {"seats": 3, "bots": ["normal"] * 2}
    assert len({ana.post("games/", table).ok()["round"]["dealer"] for _ in range(20)}) > 1


@pytest.mark.parametrize(
    ("body", "attr", "code", "words"),
    [
        ({}, "seats", "required", "required"),
        ({"seats": 1}, "seats", "min_value", "2 to 12"),
        ({"seats": 13}, "seats", "max_value", "2 to 12"),
        ({"seats": "4"}, "seats", "invalid", "integer"),
        ({"seats": True}, "seats", "invalid", "integer"),
        ({"seats": 3, "bots": ["normal"] * 3}, "bots", "too_many_bots", "at most 2"),
        ({"seats": 3, "bots": ["genius"]}, "bots.0", "invalid_choice", "normal"),
        ({"seats": 3, "public": "yes"}, "public", "invalid", "boolean"),
        ({"seats": 3, "bot": []}, "bot", "unknown_field", "bots"),
        ({"seats": 3, "rules": "classic"}, "rules", "not_a_dict", "dictionary"),
        ({"seats": 3, "rules": {"scorring": "x"}}, "rules.scorring", "unknown_field", "scoring"),
        ({"seats": 4, "rules": {"max_cards": 14}}, "rules.max_cards", "incompatible_options", "13"),
        (
            {"seats": 4, "rules": {"scoring": "house", "house_scoring": {"made_base": "1+1"}}},
            "rules.house_scoring.made_base",
            "invalid",
            "whole number",
        ),
    ],
)
def test_a_bad_request_names_its_cause_and_creates_nothing(ana, body, attr, code, words):
    answer = ana.post("games/", body)
    assert (answer.refusal, answer.error["attr"]) == ((400, code), attr)
    assert words in answer.error["detail"]
    assert not Game.objects.exists()


def test_creating_needs_a_login(anonymous):
    assert anonymous.post("games/", {"seats": 4}).status == 401


def create(person, key, **body):
    return person.post("games/", {"seats": 4, **body}, headers={"Idempotency-Key": key})


def test_a_retry_under_the_same_key_creates_no_second_game(ana):
    first, retry = create(ana, "k"), create(ana, "k")
    assert (retry.status, retry.json) == (201, first.json)
    assert Game.objects.count() == 1


def test_a_key_is_for_one_request(ana):
    create(ana, "k").ok()
    assert create(ana, "k", public=True).refusal == (409, "idempotency_key_reused")


def test_keys_are_per_player(ana, bart):
    assert create(ana, "k").ok()["id"] != create(bart, "k").ok()["id"]


def test_a_refused_request_does_not_use_up_its_key(ana):
    assert create(ana, "k", seats=1).status == 400
    assert create(ana, "k").status == 201


def test_an_overlong_key_is_refused(ana):
    assert create(ana, "k" * 256).error["attr"] == "Idempotency-Key"


def test_old_keys_are_forgotten(ana):
    create(ana, "old").ok()
    IdempotencyKey.objects.update(created_at=timezone.now() - timedelta(days=8))
    create(ana, "new").ok()
    tidy()
    assert IdempotencyKey.objects.get().key == "new"
