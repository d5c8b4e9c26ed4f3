import pytest

from games.models import Event, Game
from tests.support.tables import TestTable


@pytest.fixture
def unbroken(db, stack_deck):
    """Spades are trump, and seat 0 is on lead."""
    stack_deck((["9H KS AS", "2C 3S 4D"], None))
    table = TestTable(2, hand_sizes=[3], trumps=["S"], break_trump=True)
    table.play(1, 1)
    return table


def test_trump_may_not_be_led_until_one_is_played(unbroken):
    assert unbroken.view(0)["me"]["legal_cards"] == ["9H"]
    refused = unbroken.send(0, card="AS")
    assert (refused.refusal, refused.error["attr"]) == ((400, "trump_not_broken"), "card")
    unbroken.play("9H", "3S")
    assert unbroken.view(1)["me"]["legal_cards"] == ["2C", "4D"]
    unbroken.play("2C", "KS")
    unbroken.send(0, card="AS").ok()


def test_a_leader_who_holds_nothing_else_may_lead_trump(unbroken):
    unbroken.play("9H", "2C")
    assert unbroken.view(0)["me"]["legal_cards"] == ["KS", "AS"]


@pytest.mark.parametrize(
    ("first_lead", "bids", "leader"),
    [("dealer", (2, 0, 1), 2), ("highest_bidder", (0, 2, 2), 1), ("highest_bidder", (0, 0, 0), 0)],
)
def test_the_first_lead_changes_and_the_order_of_bidding_does_not(
    db, stack_deck, first_lead, bids, leader
):
    stack_deck((["9H AS", "4H QH", "2C 3D"], "7D"))
    table = TestTable(3, hand_sizes=[2], first_lead=first_lead)
    for seat, bid in enumerate(bids):
        table.send(seat, bid=bid).ok()
    assert table.view()["round"]["turn"] == leader


def test_in_a_blind_round_the_server_leads_for_the_highest_bidder(db, stack_deck):
    stack_deck((["AS", "2H", "KD"], None))
    table = TestTable(3, hand_sizes=[1], trumps=["none"], first_lead="highest_bidder", hook=False)
    table.play(0, 1, 0)
    assert [seat["total"] for seat in table.view()["seats"]] == [10, 11, 10]


def test_a_game_and_its_events_from_before_these_options_mean_what_they_meant(table):
    released = "preset sequence min_cards max_cards repeat_turn hook hook_from_cards blind scoring"
    rules = {name: table.game.rules[name] for name in released.split()}
    before = table.view(), table.events()
    Game.objects.update(rules={**rules, "house_scoring": None, "vienna": False})
    event = Event.objects.get(type="round_started")
    del event.data["doubled"]
    event.save()
    assert (table.view(), table.events()) == before


@pytest.mark.parametrize(
    ("field", "value", "words"),
    [
        ("trump_card", "AS", "no card is turned up"),
        ("hands", [["2C"], ["AS"]], "below 9, the lowest card"),
    ],
)
def test_a_record_that_its_own_rules_could_not_deal_is_refused(ana, bart, field, value, words):
    table = TestTable([ana], bots=1, hand_sizes=[1], trumps=["H"], lowest_rank="9")
    table.finish()
    record = ana.get(f"{table.path}record/").ok()
    record["rounds"][0][field] = value
    (problem,) = bart.upload(record).ok()["report"]["problems"]
    assert words in problem["message"]
