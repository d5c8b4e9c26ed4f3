import pytest

from games.models import Bid, Event, PlayedCard
from tests.support.tables import TestTable


def stored():
    return [list(model.objects.values_list()) for model in (Bid, PlayedCard, Event)]


BIDS = (1, 0, 0)


@pytest.mark.parametrize(
    ("before", "seat", "move", "refusal", "words"),
    [
        ((), 0, {"bid": 1, "move_number": 1}, (409, "stale_move"), "at move 0"),
        ((), 0, {"bid": 1, "move_number": -1}, (409, "stale_move"), "at move 0"),
        ((), 0, {"bid": 1, "move_number": 10**30}, (409, "stale_move"), "at move 0"),
        ((1,), 0, {"bid": 2, "move_number": 0}, (409, "stale_move"), "at move 1"),
        ((1,), 1, {"bid": 1, "move_number": 0}, (409, "stale_move"), "at move 1"),
        ((), 1, {"card": "2S", "move_number": 5}, (409, "stale_move"), "at move 0"),
        ((), 1, {"bid": 1}, (409, "not_your_turn"), "not your turn"),
        ((), 1, {"card": "2S"}, (409, "not_your_turn"), "not your turn"),
        ((), 0, {"card": "9H"}, (409, "wrong_phase"), "make a bid"),
        (BIDS, 0, {"bid": 0}, (409, "wrong_phase"), "play a card"),
        ((), 0, {"bid": 3}, (400, "bid_out_of_range"), "0 to 2"),
        ((), 0, {"bid": -1}, (400, "bid_out_of_range"), "0 to 2"),
        ((), 0, {"bid": 10**30}, (400, "bid_out_of_range"), "0 to 2"),
        ((1, 0), 2, {"bid": 1}, (400, "hook"), "add up to 2"),
        (BIDS, 0, {"card": "4H"}, (400, "card_not_in_hand"), "You do not hold 4H"),
        ((*BIDS, "AS", "4H", "3D", "2C"), 0, {"card": "AS"}, (400, "card_not_in_hand"), "AS"),
        (BIDS, 0, {"card": "1X"}, (400, "invalid_card"), "such as AS"),
        ((), 0, {}, (400, "bid_or_card"), "either"),
        ((), 0, {"bid": 0, "card": "AS"}, (400, "bid_or_card"), "either"),
        ((), 0, {"bid": True}, (400, "invalid"), "integer"),
        ((), 0, {"bid": 0.5}, (400, "invalid"), "integer"),
        ((), 0, {"bid": 0, "seat": 1}, (400, "unknown_field"), "seat"),
    ],
)
def test_a_refusal_has_its_code_and_changes_nothing(table, before, seat, move, refusal, words):
    table.play(*before)
    view, rows = table.view(seat), stored()
    answer = table.send(seat, **move)
    assert answer.refusal == refusal
    assert words in answer.error["detail"]
    assert (table.view(seat), stored()) == (view, rows)


def test_a_player_must_follow_suit(db, stack_deck):
    stack_deck((["2H 3H 4C", "4H QH AS", "2C 3D 5D"], "7D"))
    table = TestTable(3, min_cards=3)
    table.play(0, 0, 0, "2H")
    assert table.send(1, card="AS").json == {
        "type": "validation_error",
        "errors": [
            {
                "code": "must_follow_suit",
                "detail": "Hearts were led and you hold 4H, QH.",
                "attr": "card",
                "params": {"suit": "H", "cards": ["4H", "QH"]},
            }
        ],
    }


def test_no_bid_lands_during_play_and_no_card_during_bidding(db):
    table = TestTable(3, max_cards=2, blind=False)
    while (game := table.game).status == "playing":
        for seat in range(3):
            view = table.view(seat)
            bidding = view["round"]["phase"] == "bidding"
            move = {"card": (view["me"]["hand"] or ["AS"])[0]} if bidding else {"bid": 0}
            code = "wrong_phase" if seat == game.turn else "not_your_turn"
            assert table.send(seat, **move).refusal == (409, code)
        table.step()


def test_outsiders_and_spectators_cannot_move(db, outsider, anonymous):
    move = {"move_number": 99, "bid": 0}
    private, public = TestTable(3), TestTable(3, public=True)
    assert outsider.post(f"{private.path}moves/", move).refusal == (404, "not_found")
    assert outsider.post(f"{public.path}moves/", move).refusal == (403, "not_seated")
    assert anonymous.post(f"{public.path}moves/", move).status == 401


def test_nobody_moves_before_the_start_or_after_the_end(table):
    assert TestTable(1, seats=3).send(0, bid=0, move_number=7).refusal == (409, "game_not_playing")
    table.finish()
    assert table.send(0, bid=0).refusal == (409, "game_not_playing")


def test_a_card_is_read_in_lower_case_and_with_10(db, stack_deck):
    stack_deck((["TH", "4H", "2C"], "7D"))
    table = TestTable(3, blind=False)
    table.play(0, 0, 0)
    assert table.send(0, card="10h").ok()["round"]["trick"] == [{"seat": 0, "card": "TH"}]
    assert table.send(0, card="th", move_number=3).status == 200


def test_a_repeat_answers_with_the_current_view_however_far_the_game_is(table):
    table.play(*BIDS, "9H")
    for play_on in (lambda: None, table.step, table.finish):
        play_on()
        rows = stored()
        assert table.send(0, bid=1, move_number=0).ok() == table.view(0)
        assert table.send(0, card="9H", move_number=3).ok() == table.view(0)
        assert stored() == rows


def test_another_seats_card_is_no_repeat(table):
    table.play(*BIDS, "9H")
    assert table.send(1, card="9H", move_number=3).refusal == (409, "stale_move")
