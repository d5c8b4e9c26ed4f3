import re
from datetime import datetime

import pytest

from games import presence
from games.models import Game, GameInvitation
from games.push.delivery import LOOK_AGAIN_AFTER
from games.push.models import OutgoingPush
from players.models import Player
from tests.online.test_absence import miss_turns
from tests.push.sending import alert, kinds, send_due, subscribe
from tests.support.people import Person
from tests.support.tables import TestTable


def only_message(subscription):
    send_due()
    (push,) = subscription.take()
    return push


@pytest.fixture
def watch(monkeypatch):
    def open_stream(person, table):
        watching = presence.Watch(person.player.id, table.id)
        monkeypatch.setitem(presence.local_watches, watching, 1)
        return lambda: monkeypatch.delitem(presence.local_watches, watching)

    return open_stream


def test_a_turn_says_who_which_round_and_how_long_and_nothing_else(clock, ana, game, phone):
    clock.time_machine.shift(3600)
    alert(ana, game)
    push = only_message(phone)
    assert datetime.fromisoformat(push.data.pop("deadline")) == game.game.deadline
    assert push.data == {
        "kind": "your_turn",
        "title": "It is your turn",
        "body": "Round 1 of 2, with bart and cis. You have 23 hours left.",
        "game_id": str(game.id),
        "url": f"/games/{game.id}/",
        "tag": game.id.hex,
    }
    assert (push.headers["Topic"], push.headers["TTL"]) == (game.id.hex, str(23 * 3600))
    assert push.server_key == ana.get("me/push/").ok()["public_key"]


def test_a_later_message_replaces_a_queued_one_of_its_own_game_only(clock, ana, game, phone):
    alert(ana, game)
    ana.post("me/push/test/").ok()
    clock.time_machine.shift(86400 - 600)
    alert(ana, game, "time_running_out")
    send_due()
    test, warning = (push.data for push in phone.take())
    assert (test["kind"], warning["title"]) == ("test", "Your time is nearly out")
    assert warning["body"].endswith("You have 10 minutes left.")


def test_a_turn_that_has_been_played_is_not_sent(ana, game, phone):
    alert(ana, game)
    game.play(1)
    assert (kinds(phone), OutgoingPush.objects.count()) == ([], 0)


def test_a_message_about_a_deleted_game_is_dropped(ana, game, phone):
    alert(ana, game, "result")
    Game.objects.filter(id=game.id).delete()
    assert (kinds(phone), OutgoingPush.objects.count()) == ([], 0)


def test_a_result_names_the_winner_and_ones_own_place(ana, game, phone):
    game.finish()
    for number, (total, place) in enumerate([(1, 2), (22, 1), (0, 3)]):
        game.game.seats.filter(number=number).update(total=total, place=place)
    data = only_message(phone).data
    assert (data["kind"], data["title"]) == ("result", "bart won")
    assert data["body"] == "Place 2 of 3 with 1 point, against bart and cis."


def test_a_cancelled_game_claims_no_result(ana, game, phone):
    Game.objects.filter(id=game.id).update(status="cancelled", turn=None)
    alert(ana, game, "result")
    assert only_message(phone).data["body"] == (
        "Your game with bart and cis has ended without a result."
    )


@pytest.mark.parametrize("withdrawn", [False, True])
def test_an_invitation_names_the_inviter_unless_it_was_withdrawn(ana, bart, phone, withdrawn):
    table = TestTable([bart], seats=4, turn_seconds=86400, sequence="down", max_cards=5)
    invitation = GameInvitation.objects.create(
        game=table.game, player=ana.player, inviter=bart.player
    )
    alert(ana, table, "invitation")
    if withdrawn:
        invitation.delete()
        assert kinds(phone) == []
    else:
        data = only_message(phone).data
        assert (data["title"], data["url"]) == ("bart invites you to a game", f"/{table.path}")
        assert data["body"] == "A table of 4, for 5 rounds. A turn may take 1 day."


def test_the_longest_names_at_a_large_table_fit_in_a_message(db, service):
    table = TestTable([Person(f"p{number}") for number in range(7)], max_cards=1)
    Player.objects.update(name="🂡" * 64)
    person = table.people[table.game.turn]
    phone = subscribe(person, service)
    alert(person, table)
    assert re.search(r"with (🂡{64}(, )?){3} and 3 others\.", only_message(phone).data["body"])


def test_a_turn_waits_while_its_player_looks_at_the_table(clock, ana, game, phone, watch):
    look_away = watch(ana, game)
    alert(ana, game)
    for _ in range(8):
        assert kinds(phone) == []
        clock.time_machine.shift(LOOK_AGAIN_AFTER)
    look_away()
    assert kinds(phone) == ["your_turn"]


def test_a_result_that_its_player_saw_is_dropped(ana, game, phone, watch):
    watch(ana, game)
    game.finish()
    assert OutgoingPush.objects.get().kind == "result"
    assert (kinds(phone), OutgoingPush.objects.count()) == ([], 0)


def test_an_alert_for_people_without_devices_costs_one_query(ana, game, django_assert_num_queries):
    # The other two are the savepoint's.
    with django_assert_num_queries(3):
        alert(ana, game)


def test_someone_whose_seat_a_bot_takes_is_told_how_long_the_game_waits(ana, service, clock):
    phone = subscribe(ana, service)
    table = TestTable([ana], bots=2, turn_seconds=10, body={"wait_when_away": True}, min_cards=5)
    miss_turns(table, clock, 3)
    message = only_message(phone).data
    assert (message["kind"], message["title"]) == ("seat_held_by_bot", "A bot has your seat")
    assert message["body"].endswith("The game waits for 7 days.")


@pytest.mark.parametrize("by_host", [True, False])
def test_those_at_a_table_that_is_cancelled_are_told(ana, bart, service, clock, by_host):
    phones = [subscribe(person, service) for person in (ana, bart)]
    table = TestTable([ana, bart], seats=3)
    ana.post(f"{table.path}cancel/").ok() if by_host else clock.run(14 * 86400 + 2)
    assert only_message(phones[1]).data["title"] == "The game is off"
    assert len(phones[0].take()) == (0 if by_host else 1)


@pytest.mark.parametrize(
    ("language", "words"),
    [("nl", "Ronde 1 van 2.* en cis.*uur"), ("fr", "Manche 1 sur 2.* et cis")],
)
def test_a_message_is_in_the_accounts_language(ana, game, phone, language, words):
    ana.patch("me/", {"language": language}).ok()
    alert(ana, game)
    push = only_message(phone)
    assert re.match(words, push.data["body"])
    assert push.data["kind"] == "your_turn"
