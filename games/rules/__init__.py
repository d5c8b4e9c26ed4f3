"""The rule book of Oh Hell, in plain Python. Everything else asks it."""

from games.rules.cards import DECK, Card, Suit, parse_card
from games.rules.deal import Deal, deal_cards, deal_round, left_of
from games.rules.errors import IllegalMove, InvalidRules, NotACard, OutOfOrder, RuleError
from games.rules.options import MAX_SEATS, MIN_SEATS, Rules
from games.rules.resolve import resolve_rules
from games.rules.round import Move, Phase, RoundState, Trick, plays
from games.rules.scoring import HouseScoring, places
from games.rules.view import SeatView, seat_view

__all__ = [
    "DECK",
    "MAX_SEATS",
    "MIN_SEATS",
    "Card",
    "Deal",
    "HouseScoring",
    "IllegalMove",
    "InvalidRules",
    "Move",
    "NotACard",
    "OutOfOrder",
    "Phase",
    "RoundState",
    "RuleError",
    "Rules",
    "SeatView",
    "Suit",
    "Trick",
    "deal_cards",
    "deal_round",
    "left_of",
    "parse_card",
    "places",
    "plays",
    "resolve_rules",
    "seat_view",
]
