"""The chance to win a one-card round, by enumerating the cards and inferring from the bids.

Where the highest bidder leads, the chance depends on the seat's own bid.
"""

from collections.abc import Callable, Collection, Mapping
from functools import cache
from math import prod
from statistics import fmean

from games.bots.first_lead import leader_after, may_take_lead
from games.bots.table import holds_none
from games.rules import Card, SeatView, Suit
from games.rules.cards import RANKS, SUITS, beats, rank_of, suit_of

# The assumed share of irrational bids. People do make them, so a bid never rules a card out.
STRAY_BIDS = 0.05


def chance_from_open_cards(view: SeatView, bid: int = 1) -> float:
    """The chance to win a blind round, from the visible cards only and ignoring the bids."""
    assert view.seat is not None
    return _chance_at_sight(view, dict(view.open_cards), leader_after(view, view.seat, bid))


def chance_blind(view: SeatView, seat: int, bid: int = 1) -> float:
    """Weigh each card that the seat may hold by how well it explains the earlier bids."""
    others = dict(view.open_cards)
    break_even = break_even_chance(view)
    leaders = [_leaders_in_mind(view, bidder) for bidder in range(view.seats)]
    leader, rivals = leader_after(view, seat, bid), may_take_lead(view, seat, bid)
    winning = {each: _winning_cards(view, others, each) for each in (leader, *rivals)}

    def likelihood(bidder: int, their_bid: int, mine: Card) -> float:
        seen = {**others, seat: mine}
        del seen[bidder]
        chance = fmean([_chance_at_sight(view, seen, each) for each in leaders[bidder]])
        return _likelihood(their_bid, chance, break_even)

    wins = total = 0.0
    for mine in _unseen(view, others.values()):
        weight = prod(
            likelihood(bidder, their_bid, mine)
            for bidder, their_bid in enumerate(view.bids)
            if their_bid is not None
        )
        total += weight
        for rival in rivals:
            takes_lead = likelihood(rival, 1, mine)
            wins += weight * takes_lead * (mine in winning[rival])
            weight *= 1 - takes_lead
        wins += weight * (mine in winning[leader])
    return wins / total


def chance_sighted(view: SeatView, seat: int, bid: int = 1) -> float:
    """Weigh each card that an opponent may hold by how well it explains their bid."""
    (mine,) = view.hand
    leader, rivals = leader_after(view, seat, bid), may_take_lead(view, seat, bid)
    if leader == seat and not rivals and view.bids.count(None) == view.seats:
        return _chance_ignoring_bids(view, mine, leads=True)
    unseen = _unseen(view, [mine])
    break_even = break_even_chance(view)

    @cache
    def chances(leads: bool) -> list[float]:
        return [_chance_ignoring_bids(view, card, leads=leads) for card in unseen]

    def likelihoods(other: int, their_bid: int | None) -> list[float]:
        if their_bid is None:
            return [1.0] * len(unseen)
        hopes = [chances(each == other) for each in _leaders_in_mind(view, other)]
        return [
            _likelihood(their_bid, sum(hope) / len(hope), break_even)
            for hope in zip(*hopes, strict=True)
        ]

    def share(weights: list[float], counts: Callable[[Card], bool]) -> float:
        counted = (weight for card, weight in zip(unseen, weights, strict=True) if counts(card))
        return sum(counted) / sum(weights)

    def chance(leader: int, bids: Mapping[int, int | None]) -> float:
        return prod(
            share(likelihoods(other, their_bid), lambda card: beats(mine, card, view.trump))
            if other == leader
            else share(
                likelihoods(other, their_bid), lambda card: not beats(card, mine, view.trump)
            )
            for other, their_bid in bids.items()
        )

    bids = {other: their_bid for other, their_bid in enumerate(view.bids) if other != seat}
    wins, still_open = 0.0, 1.0
    for rival in rivals:
        takes_lead = fmean(likelihoods(rival, 1))
        wins += still_open * takes_lead * chance(rival, bids | {rival: 1})
        still_open *= 1 - takes_lead
        bids[rival] = 0
    return wins + still_open * chance(leader, bids)


def _leaders_in_mind(view: SeatView, bidder: int) -> list[int]:
    """Who would lead after each of a bidder's two bids, or the one seat that leads after both."""
    return sorted({leader_after(view, bidder, bid) for bid in (0, 1)})


def _unseen(view: SeatView, seen: Collection[Card]) -> list[Card]:
    return [card for card in view.rules.deck if card not in seen and card != view.trump_card]


def _chance_at_sight(view: SeatView, others: Mapping[int, Card], leader: int) -> float:
    unseen = len(view.rules.deck) - len(others) - bool(view.trump_card)
    return len(_winning_cards(view, others, leader)) / unseen


def _winning_cards(view: SeatView, others: Mapping[int, Card], leader: int) -> list[Card]:
    """The cards with which the one seat missing from `others` would take the trick."""
    tops = dict.fromkeys(SUITS, -1)
    for card in others.values():
        tops[suit_of(card)] = max(tops[suit_of(card)], rank_of(card))
    lead = others.get(leader)
    suits: list[Suit]
    if view.trump and tops[view.trump] >= 0:
        suits = [view.trump]
    else:
        suits = [suit for suit in SUITS if lead is None or suit in (suit_of(lead), view.trump)]
    lowest = RANKS.index(view.rules.lowest_rank)
    cards = (rank + suit for suit in suits for rank in RANKS[max(tops[suit] + 1, lowest) :])
    return [card for card in cards if card != view.trump_card]


def _chance_ignoring_bids(view: SeatView, card: Card, *, leads: bool) -> float:
    """The chance that `card` wins, going by nothing but the deck and the card turned up."""
    turned = bool(view.trump_card)
    pool, suit_length = len(view.rules.deck) - 1 - turned, len(view.rules.deck) // len(SUITS)
    higher = len(RANKS) - 1 - rank_of(card)
    if suit_of(card) == view.trump:
        higher -= view.trump_card is not None and rank_of(view.trump_card) > rank_of(card)
        return holds_none(higher, pool, view.seats - 1)
    better = higher + (suit_length - turned if view.trump else 0)
    if leads:
        return holds_none(better, pool, view.seats - 1)
    lower = suit_length - 1 - higher
    return lower / pool * holds_none(better, pool - 1, view.seats - 2)


def break_even_chance(view: SeatView) -> float:
    """The chance of winning above which a bid of 1 scores better than a bid of 0."""
    gain, loss = view.score(1, 1) - view.score(0, 1), view.score(0, 0) - view.score(1, 0)
    # House scoring may give no reward for making a bid, and then there is no break-even point.
    return loss / (gain + loss) if gain + loss > 0 else 0.5


def _likelihood(bid: int, chance: float, break_even: float) -> float:
    return 1 - STRAY_BIDS if (chance > break_even) == (bid == 1) else STRAY_BIDS
