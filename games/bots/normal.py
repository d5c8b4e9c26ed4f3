"""The normal bot: the bid or card with the best expected score under the game's own scoring."""

from collections.abc import Mapping
from random import Random
from typing import TypeVar

from games.bots.first_lead import chance_to_lead
from games.bots.habits import preference
from games.bots.later_tricks import Chances, Outlook, expected_score
from games.bots.one_card import chance_blind, chance_sighted
from games.bots.table import Table
from games.bots.this_trick import chance_now
from games.rules import Card, Move, SeatView
from games.rules.cards import rank_of, suit_of

Choice = TypeVar("Choice")

# Expected scores closer than this differ only by rounding.
TIE = 1e-9


def choose_move(view: SeatView, random: Random) -> Move:
    moves: tuple[Move, ...] = view.legal_bids or view.legal_cards
    if view.seat is None or not moves:
        raise ValueError("This seat has no move to make.")
    if len(moves) == 1:
        return moves[0]
    if view.legal_bids:
        return _best(_bid_values(view, view.seat), random)
    return _best(_card_values(view, view.seat), random)


def _best(values: Mapping[Choice, float], random: Random) -> Choice:
    top = max(values.values())
    return random.choice([choice for choice, value in values.items() if value >= top - TIE])


def _scores(view: SeatView, bid: int) -> list[int]:
    """The score for each number of tricks won."""
    return [view.score(bid, won) for won in range(view.cards + 1)]


def _bid_values(view: SeatView, seat: int) -> dict[int, float]:
    if view.cards == 1:
        return {bid: _one_card_value(view, seat, bid) for bid in view.legal_bids}
    outlook = Outlook(Table.read(view, seat), view.cards, bidding=True)
    values = {}
    for bid in view.legal_bids:
        leads, scores = chance_to_lead(view, seat, bid), _scores(view, bid)
        values[bid] = sum(
            chance * expected_score(outlook.chances(view.hand, on_lead=on_lead), scores)
            for on_lead, chance in ((True, leads), (False, 1 - leads))
            if chance > 0
        )
    return values


def _one_card_value(view: SeatView, seat: int, bid: int) -> float:
    chance = (chance_blind if view.blind else chance_sighted)(view, seat, bid)
    return expected_score([Chances(chance, chance)], _scores(view, bid))


def _card_values(view: SeatView, seat: int) -> dict[Card, float]:
    table = Table.read(view, seat)
    held = len(view.hand)
    outlook = Outlook(table, held - 1)
    bid, won = view.bids[seat] or 0, view.tricks_won[seat]
    scores = _scores(view, bid)
    values = {}
    cards = candidates(view)
    if not view.trick and bid - won >= held:
        # A top trump cannot lose, and it draws the trumps that would ruff the other cards.
        cards = table.top_trumps(cards) or cards
    for card in cards:
        rest = [other for other in view.hand if other != card]
        wins = chance_now(table, view.trick, card, held)
        value = preference(view, table, bid - won, card, wins)
        if wins > 0:
            value += wins * expected_score(outlook.chances(rest, on_lead=True), scores[won + 1 :])
        if wins < 1:
            value += (1 - wins) * expected_score(outlook.chances(rest, on_lead=False), scores[won:])
        values[card] = value
    return values


def candidates(view: SeatView) -> list[Card]:
    """The legal cards that are worth comparing."""
    assert view.seat is not None
    needs = (view.bids[view.seat] or 0) - view.tricks_won[view.seat]
    if view.trick or needs < len(view.hand):
        return list(view.legal_cards)
    # When every remaining trick is needed, lead only the top card of a suit. It draws out the cards
    # that would beat the lower ones, which the estimates for single cards do not capture.
    tops = {suit_of(card): card for card in sorted(view.legal_cards, key=rank_of)}
    return list(tops.values())
