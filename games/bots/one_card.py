"""The chance to win a one-card round, by enumerating the cards and inferring from the bids."""

from collections.abc import Collection, Mapping
from math import prod

from games.bots.table import holds_none
from games.rules import DECK, Card, SeatView, Suit, left_of
from games.rules.cards import RANKS, SUITS, beats, rank_of, suit_of

# The assumed share of irrational bids. People do make them, so a bid never rules a card out.
STRAY_BIDS = 0.05


def chance_from_open_cards(view: SeatView) -> float:
    """The chance to win a blind round, from the visible cards only and ignoring the bids."""
    return len(_winning_cards(view, dict(view.open_cards))) / (len(DECK) - view.seats)


def chance_blind(view: SeatView, seat: int) -> float:
    """Weigh each card that the seat may hold by how well it explains the earlier bids."""
    others = dict(view.open_cards)
    break_even = break_even_chance(view)
    winning = _winning_cards(view, others)
    wins = total = 0.0
    for mine in _unseen(view, others.values()):
        weight = 1.0
        for bidder, bid in enumerate(view.bids):
            if bid is not None:
                seen = {**others, seat: mine}
                del seen[bidder]
                chance = len(_winning_cards(view, seen)) / (len(DECK) - view.seats)
                weight *= _likelihood(bid, chance, break_even)
        total += weight
        wins += weight * (mine in winning)
    return wins / total


def chance_sighted(view: SeatView, seat: int) -> float:
    """Weigh each card that an opponent may hold by how well it explains their bid."""
    (mine,) = view.hand
    leader = left_of(view.dealer, view.seats)
    if seat == leader:
        return _chance_ignoring_bids(view, mine, leads=True)
    unseen = _unseen(view, [mine])
    break_even = break_even_chance(view)

    def holding(bid: int | None, *, leads: bool) -> dict[Card, float]:
        weights = {
            card: _likelihood(bid, _chance_ignoring_bids(view, card, leads=leads), break_even)
            for card in unseen
        }
        total = sum(weights.values())
        return {card: weight / total for card, weight in weights.items()}

    def loses_to_mine(cards: Mapping[Card, float]) -> float:
        return sum(chance for card, chance in cards.items() if not beats(card, mine, view.trump))

    bids = [bid for other, bid in enumerate(view.bids) if other not in (seat, leader)]
    passes = {bid: loses_to_mine(holding(bid, leads=False)) for bid in set(bids)}
    lead = holding(view.bids[leader], leads=True)
    beats_lead = sum(chance for card, chance in lead.items() if beats(mine, card, view.trump))
    return beats_lead * prod(passes[bid] for bid in bids)


def _unseen(view: SeatView, seen: Collection[Card]) -> list[Card]:
    return [card for card in DECK if card not in seen and card != view.trump_card]


def _winning_cards(view: SeatView, others: Mapping[int, Card]) -> list[Card]:
    """The cards with which the one seat missing from `others` would take the trick."""
    tops = dict.fromkeys(SUITS, -1)
    for card in others.values():
        tops[suit_of(card)] = max(tops[suit_of(card)], rank_of(card))
    lead = others.get(left_of(view.dealer, view.seats))
    suits: list[Suit]
    if view.trump and tops[view.trump] >= 0:
        suits = [view.trump]
    else:
        suits = [suit for suit in SUITS if lead is None or suit in (suit_of(lead), view.trump)]
    cards = (rank + suit for suit in suits for rank in RANKS[tops[suit] + 1 :])
    return [card for card in cards if card != view.trump_card]


def _chance_ignoring_bids(view: SeatView, card: Card, *, leads: bool) -> float:
    """The chance that `card` wins, going by nothing but the card turned up."""
    pool = len(DECK) - 2
    higher = len(RANKS) - 1 - rank_of(card)
    if view.trump_card and suit_of(card) == view.trump:
        higher -= rank_of(view.trump_card) > rank_of(card)
        return holds_none(higher, pool, view.seats - 1)
    better = higher + len(RANKS) - 1
    if leads:
        return holds_none(better, pool, view.seats - 1)
    return rank_of(card) / pool * holds_none(better, pool - 1, view.seats - 2)


def break_even_chance(view: SeatView) -> float:
    """The chance of winning above which a bid of 1 scores better than a bid of 0."""

    def score(bid: int, won: int) -> int:
        return view.rules.score(bid=bid, won=won, cards=1, round_number=view.number)

    gain, loss = score(1, 1) - score(0, 1), score(0, 0) - score(1, 0)
    # House scoring may give no reward for making a bid, and then there is no break-even point.
    return loss / (gain + loss) if gain + loss > 0 else 0.5


def _likelihood(bid: int | None, chance: float, break_even: float) -> float:
    if bid is None:
        return 1.0
    return 1 - STRAY_BIDS if (chance > break_even) == (bid == 1) else STRAY_BIDS
