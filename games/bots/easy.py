"""The easy bot: a beginner's rules of thumb. It counts no cards and reads no bids."""

from itertools import takewhile
from random import Random

from games.bots.first_lead import leader_after
from games.bots.one_card import chance_from_open_cards
from games.rules import Card, Move, SeatView
from games.rules.cards import RANKS, SUITS, rank_of, suit_of, winning_position

# What the top cards of a suit are worth at four seats, from the ace down.
TRUMP_TRICKS = (1.0, 0.9, 0.8, 0.7, 0.6)
LOW_TRUMP_TRICKS = 0.45
SIDE_TRICKS = (0.8, 0.5, 0.2)
NO_TRUMP_TRICKS = (1.0, 0.8, 0.6, 0.4, 0.25, 0.2)
# Against one opponent, even a low card wins this often.
LOW_CARD_HEAD_TO_HEAD = 0.3
# How far its estimate of a hand may be off, either way.
MISJUDGEMENT = 0.2


def choose_move(view: SeatView, random: Random) -> Move:
    if view.seat is None or not (view.legal_bids or view.legal_cards):
        raise ValueError("This seat has no move to make.")
    if view.legal_bids:
        return _choose_bid(view, view.seat, random.uniform(-MISJUDGEMENT, MISJUDGEMENT))
    return _choose_card(view, wants=(view.bids[view.seat] or 0) > view.tricks_won[view.seat])


def _choose_bid(view: SeatView, seat: int, misjudgement: float) -> int:
    sure = _sure_tricks(view)

    def bid_for(assumed_bid: int) -> int:
        tricks = _expected_tricks(view, seat, assumed_bid) + misjudgement
        return min(view.legal_bids, key=lambda bid: (bid < sure, abs(bid - tricks)))

    # It counts on the lead if a bid can take it, and counts again if the bid found does not.
    return bid_for(bid_for(view.cards))


def _sure_tricks(view: SeatView) -> int:
    """Count the unbroken run of top trumps in the hand. Each of them is a certain trick."""
    tops = (f"{rank}{view.trump}" for rank in reversed(RANKS))
    out = (card for card in tops if card != view.trump_card)
    return len(list(takewhile(view.hand.__contains__, out)))


def _expected_tricks(view: SeatView, seat: int, bid: int) -> float:
    """The bid matters where it decides who leads."""
    if view.blind:
        return chance_from_open_cards(view, bid)
    leads = leader_after(view, seat, bid) == seat
    return sum(_chance_to_win(view, card, leads=leads) for card in view.hand)


def _chance_to_win(view: SeatView, card: Card, *, leads: bool) -> float:
    # The tables are for the whole deck. In a stripped one, the same card is nearer the bottom.
    ranks = len(view.rules.deck) // len(SUITS)
    higher = round((len(RANKS) - 1 - rank_of(card)) * len(RANKS) / ranks)
    # A card must beat every opponent. The tables are for three, so scale to this table.
    opponents = (view.seats - 1) / 3
    if suit_of(card) == view.trump:
        chance = TRUMP_TRICKS[higher] if higher < len(TRUMP_TRICKS) else LOW_TRUMP_TRICKS
        return float(chance**opponents)
    tricks = SIDE_TRICKS if view.trump else NO_TRUMP_TRICKS
    chance = tricks[higher] if higher < len(tricks) else 0.0
    # In a short round the suit may never be led.
    led = 1.0 if leads else min(1.0, view.cards / 5)
    if view.seats == 2:
        return led * float(max(chance**opponents, LOW_CARD_HEAD_TO_HEAD))
    return float((led * chance) ** opponents)


def _choose_card(view: SeatView, *, wants: bool) -> Card:
    cards = sorted(view.legal_cards, key=lambda card: (suit_of(card) == view.trump, rank_of(card)))
    if not view.trick:
        return cards[-1] if wants else cards[0]
    winners = [
        card
        for card in cards
        if winning_position((*view.trick, card), view.trump) == len(view.trick)
    ]
    losers = [card for card in cards if card not in winners]
    last = len(view.trick) == view.seats - 1
    if wants and winners:
        ruffs = suit_of(winners[0]) != suit_of(view.trick[0])
        return winners[0] if last or ruffs else winners[-1]
    if wants:
        return losers[0]
    if losers:
        return losers[-1]
    return winners[-1] if last else winners[0]
