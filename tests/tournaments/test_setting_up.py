from datetime import timedelta
from random import Random

import pytest
from django.utils import timezone

from games.models import Tournament
from games.online import dealing
from tests.support.tournaments import TestTournament


def in_days(days):
    return (timezone.now() + timedelta(days=days)).isoformat()


def test_seats_are_all_that_it_needs(ana):
    answer = ana.post("tournaments/", {"seats": 4})
    made = answer.ok()
    assert (answer.status, answer.headers["Location"]) == (
        201,
        f"/api/v1/tournaments/{made['id']}/",
    )
    assert (made["status"], made["bot"], len(made["hand_sizes"])) == ("open", "strong", 23)
    assert (made["entry"], made["entered"], made["par"]) == (None, 0, None)
    assert (made["can_enter"], made["can_manage"], made["can_compare"]) == (True, True, False)


def test_a_retry_starts_no_second_one(ana):
    send = {"body": {"seats": 3}, "headers": {"Idempotency-Key": "once"}}
    assert ana.post("tournaments/", **send).ok() == ana.post("tournaments/", **send).ok()
    assert Tournament.objects.count() == 1


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"seats": 1}, "seats"),
        ({"bot": "clever"}, "bot"),
        ({"name": "x" * 200}, "name"),
        ({"name": "two\nlines"}, "name"),
        ({"rules": {"max_cards": 30}}, "rules.max_cards"),
        ({"closes_at": "2001-01-01T00:00:00Z"}, "closes_at"),
        ({"closes_at": "9999-12-31T23:59:59-12:00"}, "closes_at"),
        ({"closes_at": "soon"}, "closes_at"),
    ],
)
def test_bad_input_names_its_field_and_stores_nothing(ana, body, field):
    answer = ana.post("tournaments/", {"seats": 4, **body})
    assert (answer.status, answer.error["attr"]) == (400, field)
    assert not Tournament.objects.exists()


def test_the_deals_come_from_the_systems_source_and_not_from_the_seed(ana, monkeypatch):
    def deals():
        row = TestTournament(ana).row
        return row.seed, list(row.deals.order_by("number").values_list("dealer", "hands"))

    assert deals()[1] != deals()[1]
    repeated = []
    for _ in range(2):
        monkeypatch.setattr(dealing, "_random", Random(1))
        repeated.append(deals())
    (first_seed, first), (second_seed, second) = repeated
    assert first == second
    assert first_seed != second_seed


def test_open_ended_rules_are_played_through_once(ana):
    tournament = TestTournament(ana, rules={"hand_sizes": [1, 2], "open_ended": True})
    table = tournament.enter(ana)
    vote = ana.put(f"{table.path}vote/", {"vote": "stop", "rounds": 2})
    assert vote.refusal == (409, "rounds_are_fixed")
    table.finish()
    assert table.view()["hand_sizes"] == [1, 2]


def test_only_its_creator_changes_closes_or_deletes_it(ana, bart):
    tournament = TestTournament(ana)
    assert bart.patch(tournament.path, {"name": "Mine"}).status == 404
    tournament.enter(bart)
    for answer in (
        bart.patch(tournament.path, {"name": "Mine"}),
        bart.post(f"{tournament.path}close/"),
        bart.delete(tournament.path),
    ):
        assert answer.refusal == (403, "not_creator")
    changed = ana.patch(tournament.path, {"name": "Friday", "closes_at": in_days(20)}).ok()
    assert (changed["name"], changed["closes_at"][:10]) == ("Friday", in_days(20)[:10])
    assert ana.patch(tournament.path, {"closes_at": in_days(91)}).error["attr"] == "closes_at"
    assert ana.delete(tournament.path).refusal == (409, "has_entries")


def test_one_without_entries_can_be_deleted(ana):
    tournament = TestTournament(ana)
    assert ana.delete(tournament.path).status == 204
    assert ana.post(f"{tournament.path}enter/", {}).status == 404


def test_its_link_shows_it_to_anyone_and_its_id_alone_to_nobody(ana, bart, anonymous):
    tournament = TestTournament(ana)
    assert anonymous.get(f"{tournament.path}?code={tournament.code}").ok()["creator_name"] == "ana"
    assert bart.get(tournament.path).status == 404
    assert bart.post(f"{tournament.path}enter/", {"code": "2" * 10}).status == 404
    link = f"Play! https://example.org/tournaments/{tournament.id}/?code={tournament.code}"
    bart.post(f"{tournament.path}enter/", {"code": link}).ok()
    assert bart.get(tournament.path).ok()["entry"]["status"] == "playing"


def test_the_list_holds_those_started_or_entered(ana, bart, django_assert_max_num_queries):
    own, entered, daily = TestTournament(ana), TestTournament(bart), TestTournament.daily(ana)
    TestTournament(bart)
    entered.enter(ana)
    daily.enter(ana)

    def listed(query=""):
        return [each["id"] for each in ana.get(f"tournaments/{query}").ok()["results"]]

    with django_assert_max_num_queries(8):
        assert listed() == [daily.id, entered.id, own.id]
    assert listed("?daily=false") == [entered.id, own.id]
    assert ana.get("tournaments/?daily=perhaps").error["attr"] == "daily"
