from functools import partial

import pytest

from games.models import Game
from tests.support.races import race
from tests.support.tables import TestTable


@pytest.fixture
def played(db):
    return TestTable(3, bots=1, max_cards=1, scoring="squares", turn_seconds=60, public=True)


def rematch(table, seat, **body):
    return table.people[seat].post(f"{table.path}rematch/", body or None)


def people_in(view):
    return [seat["player_id"] is not None for seat in view["seats"][:3]]


def test_one_call_starts_the_same_table_with_the_same_rules(played):
    played.finish()
    old, answer = played.view(), rematch(played, 1)
    new = answer.json
    assert (answer.status, new["status"], new["rematch_of"]) == (201, "playing", old["id"])
    for field in ("rules", "turn_seconds", "public"):
        assert new[field] == old[field]
    assert new["seats"] == [{**seat, "total": 0, "place": None} for seat in old["seats"]]


@pytest.mark.django_db(transaction=True)
def test_everyone_who_asks_gets_the_same_rematch(played):
    played.finish()
    answers = race(*(partial(rematch, played, seat) for seat in range(3)))
    assert len({answer.ok()["id"] for answer in answers}) == 1
    assert Game.objects.count() == 2


def test_a_bot_replaces_whoever_was_absent_unless_they_ask(played):
    for seat in (1, 2):
        played.people[seat].post(f"{played.path}leave/").ok()
    played.finish()
    seats = rematch(played, 1).ok()["seats"]
    assert [(seat["bot"], seat["absent"]) for seat in seats[:3]] == [
        (None, False),
        (None, False),
        ("normal", False),
    ]
    assert rematch(played, 2).refusal == (409, "rematch_started")


def test_only_a_player_of_a_finished_game_may_ask(played, outsider):
    assert rematch(played, 0).refusal == (409, "game_not_finished")
    played.finish()
    assert outsider.post(f"{played.path}rematch/").refusal == (403, "not_seated")


def test_a_rematch_that_was_abandoned_makes_way_for_another(played):
    played.finish()
    first = rematch(played, 0).ok()["id"]
    for person in played.people:
        person.post(f"games/{first}/leave/").ok()
    assert rematch(played, 0).ok()["status"] == "playing"


def test_an_offer_seats_nobody_until_they_accept_and_keeps_their_places(played, outsider):
    played.finish()
    new = rematch(played, 1, offer=True).ok()
    assert (new["status"], people_in(new)) == ("waiting", [False, True, False])
    assert len(played.people[0].get("games/").ok()["results"]) == 1
    assert outsider.post(f"games/{new['id']}/join/").refusal == (409, "seats_reserved")
    (invitation,) = played.people[2].get("me/invitations/").ok()["results"]
    assert invitation["game"]["rematch_of"] == str(played.id)
    played.people[2].post(f"games/{new['id']}/join/").ok()
    new = rematch(played, 0).ok()
    assert new["status"] == "playing"
    assert [seat["name"] for seat in new["seats"]] == [s["name"] for s in played.view()["seats"]]


def test_someone_who_wants_offers_is_not_seated_by_an_older_client(played):
    played.finish()
    played.people[2].patch("me/", {"rematch_offers": True}).ok()
    assert people_in(rematch(played, 0).ok()) == [True, True, False]


def test_someone_at_their_limit_of_games_is_not_seated(played, settings):
    played.finish()
    TestTable(played.people[1:2], seats=3)
    settings.THROTTLE, settings.OPEN_GAMES_PER_ACCOUNT = True, 1
    assert people_in(rematch(played, 0).ok()) == [True, False, True]
    assert rematch(played, 1).refusal == (409, "too_many_games")


def test_a_rematch_does_not_bring_together_people_with_a_block(played):
    played.finish()
    played.people[1].put(f"me/blocks/{played.people[0].player.id}/").ok()
    new = rematch(played, 0).ok()
    assert (new["status"], people_in(new)) == ("playing", [True, False, True])
    assert played.people[1].get("me/invitations/").ok()["results"] == []


def test_a_block_between_two_others_lets_only_one_of_them_in(played):
    played.finish()
    played.people[1].put(f"me/blocks/{played.people[2].player.id}/").ok()
    assert people_in(rematch(played, 0).ok()) == [True, False, False]
    rematch(played, 2).ok()
    assert rematch(played, 1).refusal == (403, "blocked")


def test_an_offer_asks_someone_who_timed_out_and_one_who_left_can_still_have_their_seat(played):
    played.people[1].post(f"{played.path}leave/").ok()
    played.game.seats.filter(number=2).update(bot="normal", absence="timeouts")
    played.finish()
    new = rematch(played, 0, offer=True).ok()
    assert [seat["bot"] for seat in new["seats"]] == [None, "normal", None, "normal"]
    new = rematch(played, 1).ok()
    assert (new["status"], people_in(new), new["seats"][1]["bot"]) == (
        "waiting",
        [True, True, False],
        None,
    )
    assert played.people[2].post(f"games/{new['id']}/join/").ok()["status"] == "playing"


def test_someone_blocked_cannot_push_into_a_private_rematch(table):
    table.finish()
    table.people[0].put(f"me/blocks/{table.people[1].player.id}/").ok()
    rematch(table, 0, offer=True).ok()
    assert rematch(table, 1).refusal == (403, "blocked")
