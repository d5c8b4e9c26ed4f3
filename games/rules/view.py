"""The one place that decides what a seat may know.

Game views, events and bots are all built from a `SeatView`, never from a `RoundState`.
"""

from dataclasses import dataclass

from games.rules.cards import Card, Suit
from games.rules.options import Rules
from games.rules.round import Phase, RoundState, Trick


@dataclass(frozen=True)
class SeatView:
    # Known to everyone.
    rules: Rules
    number: int
    seats: int
    cards: int
    dealer: int
    trump: Suit | None
    trump_card: Card | None
    blind: bool
    phase: Phase
    turn: int | None
    bids: tuple[int | None, ...]
    hooked_bid: int | None
    tricks_won: tuple[int, ...]
    tricks: tuple[Trick, ...]
    leader: int
    """During the bidding, who would lead if the remaining bids were 0."""
    trick: tuple[Card, ...]

    # Known to this seat alone, and empty for a spectator.
    seat: int | None
    hand: tuple[Card, ...]
    open_cards: tuple[tuple[int, Card], ...]
    """The other seats' cards in a blind round, as (seat, card)."""
    legal_bids: tuple[int, ...]
    legal_cards: tuple[Card, ...]

    @property
    def doubled(self) -> bool:
        return self.rules.is_doubled(self.trump)

    def score(self, bid: int, won: int) -> int:
        """What this outcome would score in this round."""
        return self.rules.score(
            bid=bid, won=won, cards=self.cards, round_number=self.number, doubled=self.doubled
        )


def seat_view(state: RoundState, seat: int | None) -> SeatView:
    """What `seat` may know of a round. `None` is a spectator."""
    hand: tuple[Card, ...] = ()
    open_cards: tuple[tuple[int, Card], ...] = ()
    # A spectator sees no blind card either: a second login would show a player their own.
    if seat is not None and state.blind:
        open_cards = tuple(
            (other, card)
            for other, held in enumerate(state.hands)
            if other != seat
            for card in held
        )
    elif seat is not None:
        hand = state.hands[seat]
    turn = state.turn
    to_move = seat is not None and seat == turn
    return SeatView(
        rules=state.rules,
        number=state.number,
        seats=state.seats,
        cards=state.cards,
        dealer=state.deal.dealer,
        trump=state.trump,
        trump_card=state.deal.trump_card,
        blind=state.blind,
        phase=state.phase,
        turn=turn,
        bids=state.bids,
        hooked_bid=state.hooked_bid,
        tricks_won=state.tricks_won,
        tricks=state.tricks,
        leader=state.leader,
        trick=state.trick,
        seat=seat,
        hand=hand,
        open_cards=open_cards,
        legal_bids=state.legal_bids() if to_move else (),
        legal_cards=state.legal_cards() if to_move and not state.blind else (),
    )
