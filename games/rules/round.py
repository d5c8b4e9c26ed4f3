"""One round, from the deal to the last trick. A move returns the next state."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self, TypeAlias

from games.codes import Code
from games.rules.cards import Card, Suit, suit_of, winning_position
from games.rules.deal import Deal, left_of
from games.rules.errors import IllegalMove, OutOfOrder
from games.rules.options import Rules
from games.sentences import CardCode, Sentence, gettext_noop

Move: TypeAlias = int | Card
"""A bid is a number and a card is a string."""

_MUST_FOLLOW = {
    "C": gettext_noop("Clubs were led and you hold %(cards)s."),
    "D": gettext_noop("Diamonds were led and you hold %(cards)s."),
    "H": gettext_noop("Hearts were led and you hold %(cards)s."),
    "S": gettext_noop("Spades were led and you hold %(cards)s."),
}


class Phase(StrEnum):
    BIDDING = "bidding"
    PLAYING = "playing"
    OVER = "over"


@dataclass(frozen=True)
class Trick:
    """A completed trick, with its cards in order of play."""

    leader: int
    cards: tuple[Card, ...]
    winner: int

    @classmethod
    def resolve(cls, leader: int, cards: Sequence[Card], trump: Suit | None) -> Self:
        return cls(leader, tuple(cards), (leader + winning_position(cards, trump)) % len(cards))


def plays(leader: int, cards: Sequence[Card], seats: int) -> list[tuple[int, Card]]:
    """Pair the cards of a trick with the seats that played them."""
    return [((leader + position) % seats, card) for position, card in enumerate(cards)]


@dataclass(frozen=True)
class RoundState:
    """Everything about a round, hidden cards included. Players get `seat_view` of it."""

    rules: Rules
    number: int
    deal: Deal
    hands: tuple[tuple[Card, ...], ...]
    bids: tuple[int | None, ...]
    tricks: tuple[Trick, ...]
    trick: tuple[Card, ...]
    """The cards on the table, in order of play."""

    @classmethod
    def start(cls, rules: Rules, number: int, deal: Deal) -> Self:
        return cls(rules, number, deal, deal.hands, (None,) * len(deal.hands), (), ())

    @classmethod
    def restore(
        cls,
        rules: Rules,
        number: int,
        deal: Deal,
        bids: Sequence[int | None],
        played: Sequence[Card],
    ) -> Self:
        """Rebuild a round from moves that were checked when they were made."""
        seats = len(deal.hands)
        trump = rules.trump_in(number, deal.trump_card)
        complete = len(played) - len(played) % seats
        leader = rules.first_leader(deal.dealer, bids)
        tricks = []
        for start in range(0, complete, seats):
            tricks.append(Trick.resolve(leader, played[start : start + seats], trump))
            leader = tricks[-1].winner
        gone = set(played)
        hands = tuple(tuple(card for card in hand if card not in gone) for hand in deal.hands)
        return cls(rules, number, deal, hands, tuple(bids), tuple(tricks), tuple(played[complete:]))

    @property
    def seats(self) -> int:
        return len(self.hands)

    @property
    def cards(self) -> int:
        """The hand size."""
        return len(self.deal.hands[0])

    @property
    def trump(self) -> Suit | None:
        return self.rules.trump_in(self.number, self.deal.trump_card)

    @property
    def doubled(self) -> bool:
        return self.rules.is_doubled(self.trump)

    @property
    def may_lead_trump(self) -> bool:
        """False while `break_trump` holds it back from a leader who has another suit."""
        if not self.rules.break_trump:
            return True
        trump = self.trump
        return any(suit_of(card) == trump for trick in self.tricks for card in trick.cards)

    @property
    def blind(self) -> bool:
        return self.rules.is_blind(self.cards)

    @property
    def phase(self) -> Phase:
        if None in self.bids:
            return Phase.BIDDING
        return Phase.PLAYING if len(self.tricks) < self.cards else Phase.OVER

    @property
    def leader(self) -> int:
        """The seat that leads, or has led, the current trick. A later bid may still change it."""
        if self.tricks:
            return self.tricks[-1].winner
        return self.rules.first_leader(self.deal.dealer, self.bids)

    @property
    def turn(self) -> int | None:
        match self.phase:
            case Phase.BIDDING:
                first = left_of(self.deal.dealer, self.seats)
                return (first + self.seats - self.bids.count(None)) % self.seats
            case Phase.PLAYING:
                return (self.leader + len(self.trick)) % self.seats
            case Phase.OVER:
                return None

    @property
    def tricks_won(self) -> tuple[int, ...]:
        winners = [trick.winner for trick in self.tricks]
        return tuple(winners.count(seat) for seat in range(self.seats))

    @property
    def hooked_bid(self) -> int | None:
        """The bid that the hook forbids right now."""
        if self.bids.count(None) != 1:
            return None
        return self.rules.hooked_bid(self.cards, sum(bid or 0 for bid in self.bids))

    def legal_bids(self) -> tuple[int, ...]:
        """The choices of the seat whose turn it is."""
        if self.phase is not Phase.BIDDING:
            return ()
        hooked = self.hooked_bid
        return tuple(bid for bid in range(self.cards + 1) if bid != hooked)

    def legal_cards(self) -> tuple[Card, ...]:
        """The choices of the seat whose turn it is."""
        turn = self.turn
        if turn is None or self.phase is not Phase.PLAYING:
            return ()
        hand = self.hands[turn]
        if not self.trick:
            held_back = None if self.may_lead_trump else self.trump
            return tuple(card for card in hand if suit_of(card) != held_back) or hand
        led = suit_of(self.trick[0])
        return tuple(card for card in hand if suit_of(card) == led) or hand

    def blind_card(self) -> Card | None:
        """The card that the server plays next, in a blind round whose bids are in."""
        return self.legal_cards()[0] if self.blind and self.phase is Phase.PLAYING else None

    def scores(self) -> tuple[int, ...]:
        if self.phase is not Phase.OVER:
            raise ValueError("A round has no scores until its last trick is played.")
        return tuple(
            self.rules.score(
                bid=bid, won=won, cards=self.cards, round_number=self.number, doubled=self.doubled
            )
            for bid, won in zip(self.bids, self.tricks_won, strict=True)
            if bid is not None
        )

    def after(self, seat: int, move: Move) -> Self:
        """The state after `seat` makes `move`, or `OutOfOrder` or `IllegalMove`."""
        if self.phase is Phase.OVER:
            raise OutOfOrder(Code.WRONG_PHASE, Sentence("This round is over.", phase=self.phase))
        if seat != self.turn:
            raise OutOfOrder(Code.NOT_YOUR_TURN, Sentence("It is not your turn."))
        return (
            self._after_bid(seat, move) if isinstance(move, int) else self._after_card(seat, move)
        )

    def _after_bid(self, seat: int, bid: int) -> Self:
        if self.phase is not Phase.BIDDING:
            message = Sentence("The bidding is over: play a card.", phase=self.phase)
            raise OutOfOrder(Code.WRONG_PHASE, message)
        if not 0 <= bid <= self.cards:
            message = Sentence("Bid from 0 to %(cards)s this round.", bid=bid, cards=self.cards)
            raise IllegalMove(Code.BID_OUT_OF_RANGE, message, "bid")
        if bid == self.hooked_bid:
            message = Sentence(
                "As the dealer you may not bid %(bid)s: the bids would add up to %(cards)s, "
                "the number of cards in a hand.",
                bid=bid,
                cards=self.cards,
            )
            raise IllegalMove(Code.HOOK, message, "bid")
        return replace(self, bids=(*self.bids[:seat], bid, *self.bids[seat + 1 :]))

    def _after_card(self, seat: int, card: Card) -> Self:
        if self.phase is not Phase.PLAYING:
            message = Sentence("The bidding is not over: make a bid.", phase=self.phase)
            raise OutOfOrder(Code.WRONG_PHASE, message)
        if card not in self.hands[seat]:
            message = Sentence("You do not hold %(card)s.", card=CardCode(card))
            raise IllegalMove(Code.CARD_NOT_IN_HAND, message, "card")
        legal = self.legal_cards()
        if card not in legal and not self.trick:
            message = Sentence(
                "Trump may not be led until one has been played, unless you hold nothing else.",
                trump=self.trump,
            )
            raise IllegalMove(Code.TRUMP_NOT_BROKEN, message, "card")
        if card not in legal:
            led = suit_of(self.trick[0])
            message = Sentence(_MUST_FOLLOW[led], suit=led, cards=legal)
            raise IllegalMove(Code.MUST_FOLLOW_SUIT, message, "card")
        hand = tuple(held for held in self.hands[seat] if held != card)
        hands = (*self.hands[:seat], hand, *self.hands[seat + 1 :])
        table = (*self.trick, card)
        if len(table) < self.seats:
            return replace(self, hands=hands, trick=table)
        trick = Trick.resolve(self.leader, table, self.trump)
        return replace(self, hands=hands, tricks=(*self.tricks, trick), trick=())
