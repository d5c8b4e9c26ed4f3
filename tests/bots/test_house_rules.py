"""What the bots know of each house rule."""

from itertools import permutations
from random import Random
from statistics import fmean

import pytest

from games.bots import EASY, LEVELS, judge
from games.bots.first_lead import chance_to_lead
from games.bots.later_tricks import Outlook
from games.bots.one_card import chance_blind, chance_from_open_cards, chance_sighted
from games.bots.table import Table
from games.bots.this_trick import chance_now
from games.rules import Phase, RoundState, deal_round, resolve_rules, seat_view
from games.rules.cards import suit_of, winning_position
from tests.bots.positions import (
    cards_in,
    every_level,
    every_level_at_length,
    moves,
    position_of,
    thinking_levels,
)
from tests.rules.rounds import set_out
from tests.support.groups import GROUPS

pytestmark = pytest.mark.standalone


def spades(*hands, moves="", **options):
    """A round in which spades are trump without a turned card, unless the options say otherwise."""
    options = {"trumps": ["S"], "blind": False} | options
    return set_out(*hands, trump_card=None, moves=moves, **options)


def points(state):
    return {each.move: each.points for each in judge(seat_view(state, state.turn), Random(0))}


@every_level
def test_queens_are_worth_less_in_a_stripped_deck(level):
    hands = ("QH QD QC QS JH JD", "AC KC JC TC 9C 9H", "AD KD TD 9D TH KH")
    whole, stripped = (spades(*hands, trumps=["none"], lowest_rank=rank) for rank in "29")
    assert max(moves(stripped, level)) < min(moves(whole, level))


@thinking_levels
def test_a_nine_of_trumps_is_worth_a_bid_unless_it_is_the_lowest(level):
    hands = ("9S", "AC", "KC", "QC", "JC")
    assert moves(spades(*hands), level) == {1}
    assert moves(spades(*hands, lowest_rank="9"), level) == {0}


def test_with_a_stripped_deck_all_dealt_two_players_know_each_others_hands():
    deck = resolve_rules(2, {"lowest_rank": "9"}).deck
    state = spades(" ".join(deck[::2]), " ".join(deck[1::2]), lowest_rank="9")
    assert {cards_in(hand) for hand in position_of(state).deals(5)[:, 1].tolist()} == {deck[1::2]}
    assert Table.read(seat_view(state, 0), 0).unseen["H"] == [8, 10, 12]


@pytest.mark.parametrize("trump", ["S", "none"])
@pytest.mark.parametrize("card", ["9H", "KH", "TS"])
def test_the_leaders_chance_with_one_card_is_exact_in_a_stripped_deck(card, trump):
    state = spades(card, "AC", "KC", trumps=[trump], lowest_rank="9")
    deals = list(permutations(set(state.rules.deck) - {card}, 2))
    wins = sum(winning_position((card, *others), state.trump) == 0 for others in deals)
    assert chance_sighted(seat_view(state, 0), 0) == pytest.approx(wins / len(deals))


@pytest.mark.parametrize("first_lead", ["dealer_left", "dealer"])
def test_the_first_blind_bidders_chance_is_exact(first_lead):
    state = spades("AD", "AH", "QC", blind=True, lowest_rank="9", first_lead=first_lead)
    unseen = set(state.rules.deck) - {"AH", "QC"}
    order = {"dealer_left": "{} AH QC", "dealer": "QC {} AH"}[first_lead]
    tricks = {card: order.format(card).split() for card in unseen}
    won = [card for card, trick in tricks.items() if trick[winning_position(trick, "S")] == card]
    assert chance_blind(seat_view(state, 0), 0) == pytest.approx(len(won) / len(unseen))
    assert chance_from_open_cards(seat_view(state, 0)) == pytest.approx(len(won) / len(unseen))
    assert points(state)[1] == pytest.approx(12 * len(won) / len(unseen) - 1)


@every_level
def test_a_lone_ace_is_worth_a_bid_to_the_dealer_only_if_the_dealer_leads(level):
    def bids(hands, earlier, first_lead):
        options = {"trumps": ["none"], "hook": False, "first_lead": first_lead}
        return moves(spades(*hands.split(), moves=earlier, **options), level)

    assert bids("2C 3C 4C AH", "0 0 0", "dealer") == {1}
    assert bids("2C 3C 4C AH", "0 0 0", "dealer_left") == {0}
    assert bids("AH 2C 3C 4C", "", "dealer") == {0}


@every_level
def test_a_bid_that_takes_the_lead_is_weighed_with_the_lead(level):
    def bids(earlier, first_lead):
        options = {"trumps": ["none"], "first_lead": first_lead, "hook": False}
        return moves(spades("AC", "2D", "3D", "AH", moves=earlier, **options), level)

    assert bids("0 0 0", "highest_bidder") == {1}
    assert bids("1 0 0", "highest_bidder") == {0}
    assert bids("0 0 0", "dealer_left") == {0}


@pytest.mark.parametrize(("earlier", "takes_lead"), [("0 0 0", True), ("1 0 0", False)])
def test_a_blind_bid_that_takes_the_lead_is_weighed_with_the_lead(earlier, takes_lead):
    options = {"trumps": ["none"], "first_lead": "highest_bidder", "blind": True, "hook": False}
    state = spades("AC", "2D", "3D", "AH", moves=earlier, **options)
    view, judged = seat_view(state, 3), points(state)
    # Nothing beats the ace of clubs if it is led.
    assert (chance_blind(view, 3, bid=0), judged[0]) == (0, 10)
    assert (chance_blind(view, 3, bid=1) > 0.5) == (judged[1] > 5) == takes_lead
    assert moves(state, EASY) == {int(takes_lead)}


@thinking_levels
def test_a_long_suit_is_bid_high_only_if_that_takes_the_lead(level):
    def bids(first_lead):
        hands = ("2C 3C 4C", "5C 6C 7C", "AH KH QH", "8C 9C TC")
        return moves(spades(*hands, moves="1 1", trumps=["none"], first_lead=first_lead), level)

    assert bids("highest_bidder") == {3}
    assert bids("dealer_left") <= {0, 1}


def test_the_chance_to_lead_grows_with_the_bid():
    hands = ("2C 3C 4C", "5C 6C 7C", "8C 9C TC")
    view = seat_view(spades(*hands, moves="1", first_lead="highest_bidder"), 1)
    chances = [chance_to_lead(view, 1, bid) for bid in range(4)]
    assert chances == pytest.approx([0, 0, 26 / 27, 1])


@pytest.mark.parametrize("hook", [True, False])
def test_a_blind_zero_expects_a_later_bidder_to_take_the_lead(hook):
    """Against the ace of clubs, only a lead can win. The hook keeps the dealer from taking it."""
    options = {"trumps": ["none"], "first_lead": "highest_bidder", "blind": True, "hook": hook}
    state = spades("AH", "AC", **options)
    loses = 1 - chance_blind(seat_view(state, 0), 0, bid=0)
    assert (loses > 0.5, points(state)[0] > 4.5) == (not hook, not hook)


def after_an_early_trump_lead(break_trump):
    hands = ("2S 3S 4S", "AS AH KH", "5S 2C 3C")
    return spades(*hands, moves="1 1 0 2S AS 5S", break_trump=break_trump)


def test_normal_knows_that_an_early_trump_lead_shows_nothing_but_trumps():
    def chance_of_the_ace(break_trump):
        view = seat_view(after_an_early_trump_lead(break_trump), 1)
        return chance_now(Table.read(view, 1), (), "AH", held=2)

    assert chance_of_the_ace(True) == pytest.approx(0)
    assert chance_of_the_ace(False) > 0.3


def test_the_search_knows_that_an_early_trump_lead_shows_nothing_but_trumps():
    def suits_guessed(break_trump):
        deals = position_of(after_an_early_trump_lead(break_trump)).deals(50)[:, 0].tolist()
        return {suit_of(card) for hand in deals for card in cards_in(hand)}

    assert suits_guessed(True) == {"S"} != suits_guessed(False)
    assert points(after_an_early_trump_lead(True))["AH"] == 11


def test_top_trumps_protect_a_side_ace_only_if_they_may_be_led():
    hands = ("AS KS AH", "2C 3C 4C", "5C 6C 7C", "8C 9C TC")
    free, held_back = (spades(*hands, break_trump=rule) for rule in (False, True))
    assert points(free)[3] > points(held_back)[3] + 2

    def normals_chance_of_the_ace(state):
        outlook = Outlook(Table.read(seat_view(state, 0), 0), held=3)
        return outlook.chances(state.hands[0], on_lead=True)[0].pressing

    assert normals_chance_of_the_ace(free) > normals_chance_of_the_ace(held_back)


@pytest.mark.parametrize("hands", [("AS 7H", "2C 3C", "4C 5C"), ("AS", "2C", "4C")])
def test_a_doubled_round_is_judged_at_twice_the_points(hands):
    single, double = (points(spades(*hands, blind=True, double_trumps=[suit])) for suit in "HS")
    assert double == pytest.approx({bid: 2 * value for bid, value in single.items()})


@thinking_levels
def test_a_bot_that_must_miss_misses_with_the_bid_that_costs_least(level):
    """The hook bars 1. The ace rules 0 out, and 2 has only a small chance."""
    hands = ("2C 3C", "4C 5C", "6C 7C", "AS 2D")
    numbers = {"made_base": 10, "missed_base": -10, "missed_per_bid": -10}
    state = spades(*hands, moves="1 0 0", scoring="house", house_scoring=numbers)
    assert moves(state, level) == {0}
    assert moves(spades(*hands, moves="1 0 0"), level) == {2}


@every_level_at_length
@pytest.mark.usefixtures("hasty")
@pytest.mark.parametrize("group", GROUPS)
def test_bots_together_bid_about_as_many_tricks_as_a_groups_game_has(level, group):
    seats, random = GROUPS[group].seats, Random(group)
    rules = resolve_rules(seats, GROUPS[group].rules)
    shares = []
    for number, cards in list(enumerate(rules.hand_sizes(), 1)) * 2:
        deal = deal_round(rules, number, seats=seats, cards=cards, dealer=0, random=random)
        state = RoundState.start(rules, number, deal)
        while state.phase is Phase.BIDDING:
            bid = LEVELS[level].choose(seat_view(state, state.turn), random)
            state = state.after(state.turn, bid)
        shares.append((sum(state.bids) / cards, cards))
    # A beginner counts only high cards, and so bids too little on small hands.
    leeway = 0.35 if level == EASY else 0.25
    assert fmean(*zip(*shares, strict=True)) == pytest.approx(1, abs=leeway)
