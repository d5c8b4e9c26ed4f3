"""Forced cards and cards chosen in advance."""

import pytest
from django.test import Client

from games.online import automatic
from games.online.auto_play import PAUSE_SECONDS
from players.models import User
from tests.api.test_hidden_cards import VARIES, received_by
from tests.support.following import follow
from tests.support.people import Caller, Person
from tests.support.replay import check_record
from tests.support.tables import TestTable

DAY = 24 * 60 * 60
PAUSE = PAUSE_SECONDS[1]
HANDS = ["2H 9H AS", "4H QS 5C", "3H TH 3D"]


@pytest.fixture
def deal(clock, stack_deck):
    """Three cards each, with the bids made. Seat 0 leads, and seat 1 has one heart."""

    def deal(hands=HANDS, people=3, **settings):
        stack_deck((hands, "7D"))
        table = TestTable(people, turn_seconds=DAY, hand_sizes=[3, 3], **settings)
        table.play(1, 0, 1)
        return table

    return deal


def auto_play(person, on=True):
    assert person.patch("me/", {"auto_play": on}).ok()["auto_play"] is on


def test_nothing_is_played_for_someone_who_has_not_asked(deal, clock):
    table = deal()
    assert table.people[1].get("me/").ok()["auto_play"] is False
    table.play("2H")
    clock.run(3600)
    assert table.game.turn == 1


def test_the_only_legal_card_becomes_an_ordinary_move_after_a_pause(deal, clock):
    table = deal()
    for person in table.people:
        auto_play(person)
    table.play("2H")
    automatic.advance(table.id)
    clock.run(1)
    assert table.game.turn == 1
    clock.run(PAUSE)
    assert table.moves()[-1] == (1, "4H", "player")
    # Seat 2 has two hearts, so it has a choice.
    clock.run(3600)
    assert table.game.turn == 2


def test_the_pause_varies(deal, clock):
    pauses = set()
    for _ in range(3):
        table = deal()
        table.choose_next(0, "AS").ok()
        pauses.add(table.game.auto_at - clock.now)
    assert len(pauses) == 3


def test_a_turn_that_is_played_for_someone_does_not_call_for_them(deal, clock, alerts):
    table = deal()
    auto_play(table.people[1])
    table.play("2H")
    clock.run(1)
    assert table.people[1].get("games/?my_turn=true").ok()["results"] == []
    assert table.people[1].get("games/").ok()["results"][0]["my_turn"] is False
    assert (alerts, table.game.remind_at) == ([], None)


def test_the_setting_counts_for_the_turn_that_is_running(deal, clock):
    table = deal()
    table.play("2H")
    auto_play(table.people[1])
    auto_play(table.people[1], False)
    clock.run(PAUSE)
    assert table.game.turn == 1
    assert table.game.wake_at > table.game.deadline
    auto_play(table.people[1])
    clock.run(PAUSE)
    assert table.game.turn == 2


def test_a_person_may_beat_the_server_to_it(deal, clock):
    table = deal()
    auto_play(table.people[1])
    table.play("2H", "4H")
    clock.run(PAUSE)
    assert (table.game.turn, len(table.moves())) == (2, 5)


def test_forced_cards_do_not_keep_a_seat_for_someone_who_has_gone(deal, clock):
    table = deal(["2H 9H AS", "4H QS 5C", "3H TH 3D"])
    auto_play(table.people[2])
    table.play("2H", "4H")
    for _ in range(3):
        table.play_until(lambda game: game.turn == 2)
        clock.run(DAY + 2)
    assert [made_by for seat, _, made_by in table.moves()[3:] if seat == 2] == ["timeout"] * 3
    assert table.view()["seats"][2]["absent"]


def test_a_whole_game_with_it_follows_the_rules_and_forfeits_nobody(clock):
    table = TestTable(3, max_cards=3)
    for person in table.people:
        auto_play(person)
    by_hand = 0
    while (game := table.game).status == "playing":
        by_hand += not game.auto_at
        clock.run(PAUSE) if game.auto_at else table.step()
    check_record(table.people[0].get(f"{table.path}record/").ok())
    # Five rounds of bids. The last card of a hand is always forced.
    assert 15 <= by_hand <= 15 + 3 * (1 + 2 + 1)
    assert not any(seat["forfeited"] for seat in table.view()["seats"])


def test_a_chosen_card_is_played_once_when_the_turn_comes(deal, clock):
    table = deal()
    view = table.choose_next(2, "TH").ok()
    assert view["me"]["next_card"] == "TH"
    table.play("2H", "4H")
    clock.run(PAUSE)
    assert table.moves()[-1] == (2, "TH", "player")
    clock.run(3600)
    assert (table.game.turn, table.view(2)["me"]["next_card"]) == (2, None)
    assert follow(view, table.events(2, view["last_event"])) == table.view(2)


def test_a_chosen_card_that_has_become_illegal_is_dropped(deal, clock, alerts):
    table = deal()
    view = table.choose_next(2, "3D").ok()
    table.play("2H", "4H")
    clock.run(3600)
    assert (table.game.turn, table.view(2)["me"]["next_card"]) == (2, None)
    assert follow(view, table.events(2, view["last_event"])) == table.view(2)
    assert [alert.player_id for alert in alerts] == [table.people[2].player.id]


def test_the_only_legal_card_follows_a_dropped_one(deal, clock):
    table = deal()
    auto_play(table.people[1])
    table.choose_next(1, "5C").ok()
    table.play("2H")
    clock.run(PAUSE)
    assert table.moves()[-1] == (1, "4H", "player")


def test_a_card_chosen_during_the_bidding_waits_for_the_play(clock, stack_deck):
    stack_deck((HANDS, "7D"))
    table = TestTable(3, hand_sizes=[3])
    table.choose_next(0, "AS").ok()
    clock.run(PAUSE)
    table.play(1, 0, 1)
    clock.run(PAUSE)
    assert table.moves()[3:] == [(0, "AS", "player")]


def test_the_choice_can_be_changed_or_taken_back_until_it_is_played(deal, clock):
    table = deal()
    table.choose_next(0, "AS").ok()
    table.choose_next(0, None).ok()
    clock.run(PAUSE)
    assert table.game.turn == 0
    table.choose_next(0, "AS").ok()
    table.choose_next(0, "9h").ok()
    clock.run(PAUSE)
    assert table.moves()[-1] == (0, "9H", "player")


def test_choosing_again_and_again_does_not_put_off_the_deadline(deal, clock):
    table = deal()
    clock.run(DAY - 1)
    for _ in range(2):
        table.choose_next(0, None, move_number=3)
        table.choose_next(0, "AS", move_number=3)
        clock.run(1)
    assert table.moves()[3:] == [(0, "AS", "player")]


def test_a_late_request_chooses_nothing_for_a_later_trick(deal, clock):
    table = deal()
    table.choose_next(0, "2H").ok()
    clock.run(PAUSE)
    assert table.choose_next(0, "2H", move_number=3).ok()["me"]["next_card"] is None
    assert table.choose_next(0, "AS", move_number=3).refusal == (409, "stale_move")
    assert table.choose_next(0, "AS", move_number=99).refusal == (409, "stale_move")


def test_only_a_card_that_could_be_played_is_taken(deal):
    table = deal()
    assert table.choose_next(2, "AS").refusal == (400, "card_not_in_hand")
    assert table.choose_next(2, "ace").refusal == (400, "invalid_card")
    table.play("2H")
    assert table.choose_next(1, "5C").refusal == (400, "must_follow_suit")


def test_choosing_does_not_tell_a_blind_card(table, stack_deck):
    stack_deck((["AS", "KH", "2D"], "7D"))
    blind = TestTable(3)
    assert {blind.choose_next(0, card).refusal for card in ("AS", "KH", "3C")} == {
        (400, "card_not_in_hand")
    }


def test_a_bot_that_takes_the_seat_makes_its_own_choice(deal):
    table = deal()
    table.choose_next(0, "AS").ok()
    table.people[0].post(f"{table.path}leave/").ok()
    assert table.choose_next(0, "AS").refusal == (409, "seat_held_by_bot")
    assert (table.game.auto_at, table.view()["me"]["next_card"]) == (None, None)


@pytest.mark.parametrize("viewer", ["seat", "spectator", "admin"])
def test_nobody_else_can_tell_a_forced_card_or_a_chosen_one_from_a_move_by_hand(
    deal, clock, viewer
):
    people = [Person(name) for name in ("ana", "bart", "chloe")]
    auto_play(people[1])
    admin = Client()
    admin.force_login(User.objects.create_superuser("root"))

    def look(table):
        if viewer == "admin":
            return admin.get(f"/admin/games/game/{table.id}/change/").text
        return received_by(people[0] if viewer == "seat" else Caller(), table)

    def transcript(hand, act):
        table = deal([HANDS[0], hand, HANDS[2]], people, public=True)
        table.play("2H")
        act(table)
        seen = [look(table)]
        clock.run(PAUSE) if table.game.auto_at else table.play("4H")
        seen.append(look(table))
        assert table.moves()[-1] == (1, "4H", "player")
        table.game.delete()
        return [VARIES.sub("", text) for text in seen]

    by_hand = transcript("4H QH 5H", lambda table: None)
    assert transcript("4H QS 5C", lambda table: None) == by_hand
    assert transcript("4H KH 8S", lambda table: table.choose_next(1, "4H").ok()) == by_hand


def test_the_last_look_is_kept_for_any_device_and_only_moves_on(table):
    def mark(seq):
        table.people[1].put(f"{table.path}seen/", {"seq": seq}).ok()
        return table.view(1)["me"]["last_seen"]

    last = table.game.last_event
    assert [mark(3), mark(2), mark(10**20)] == [3, 3, last]
    assert (table.view(0)["me"]["last_seen"], table.game.last_event) == (0, last)


def test_the_preview_counts_the_turns(anonymous):
    assert anonymous.post("rules/preview/", {"seats": 4}).ok()["turns"] == 660
    table = TestTable(3, max_cards=2)
    table.finish()
    preview = anonymous.post("rules/preview/", {"seats": 3, "rules": {"max_cards": 2}}).ok()
    assert preview["turns"] == sum(made_by == "player" for *_, made_by in table.moves())
