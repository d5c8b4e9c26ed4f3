"""The named sets of rules, each of which supplies the options that a table leaves out."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from games.rules.cards import DECK, deck_from
from games.rules.options import Rules
from games.sentences import gettext_noop

DEFAULT_PRESET = "belgian"
LARGEST_HAND = 17
"""Of an online game, and of every preset."""


@dataclass(frozen=True)
class Preset:
    label: str
    description: str
    options: Mapping[str, Any]
    """Those that differ from the defaults of `Rules`."""
    largest_hand: int = LARGEST_HAND
    at_seats: Mapping[int, Mapping[str, Any]] = field(default_factory=dict)
    """Further options, for tables of these sizes."""


PRESETS = {
    "belgian": Preset(
        gettext_noop("Belgian"),
        gettext_noop(
            "From one card up to the largest hand and back. One-card rounds are blind, "
            "and a missed bid costs points."
        ),
        {},
    ),
    "classic": Preset(
        gettext_noop("Classic"),
        gettext_noop(
            "From ten cards (fewer at a large table) down to one and back. Every trick scores."
        ),
        {"sequence": "down_up", "blind": False, "scoring": "positive"},
        largest_hand=10,
    ),
    "dutch_boerenbridge": Preset(
        gettext_noop("Dutch Boerenbridge"),
        gettext_noop(
            "From one card up to the largest hand and back. A made bid earns 10 plus 2 a trick, "
            "and each trick off costs 2."
        ),
        {"blind": False, "scoring": "doubles"},
    ),
    "contract_whist": Preset(
        gettext_noop("Contract Whist"),
        gettext_noop(
            "Also called Nomination Whist. From the largest hand down to one and back. Spades, "
            "hearts, diamonds, clubs and no trump take turns, and every trick scores."
        ),
        {
            "sequence": "down_up",
            "blind": False,
            "scoring": "positive",
            "trumps": ["S", "H", "D", "C", "none"],
        },
    ),
    "kachuful": Preset(
        gettext_noop("Kachuful"),
        gettext_noop(
            "Also called Judgement. From one card up to eight and back. Spades, diamonds, clubs "
            "and hearts are trump in turn, and a missed bid scores nothing. One-card rounds are "
            "blind, and six players leave out the twos."
        ),
        {"scoring": "blackout", "trumps": ["S", "D", "C", "H"]},
        largest_hand=8,
        at_seats={6: {"lowest_rank": "3"}},
    ),
    "plump": Preset(
        gettext_noop("Plump"),
        gettext_noop(
            "From ten cards down to three and back, without trump. The highest bidder leads, "
            "and a made zero earns only 5."
        ),
        {
            "sequence": "down_up",
            "min_cards": 3,
            "blind": False,
            "scoring": "house",
            "house_scoring": {"made_base": 10, "made_factor": 1, "made_zero": 5},
            "trumps": ["none"],
            "first_lead": "highest_bidder",
        },
        largest_hand=10,
    ),
}


def preset_options(name: str, seats: int, lowest_rank: str | None = None) -> dict[str, Any]:
    """The preset at this table. With a `lowest_rank`, its hands shrink to fit that deck."""
    preset = PRESETS[name]
    options = {"preset": name, **preset.options, **preset.at_seats.get(seats, {})}
    deck = deck_from(lowest_rank or options.get("lowest_rank", "2"))
    # A preset that turns a card up for trump keeps one back for that.
    dealt = len(deck) - ("trumps" not in options)
    return {**options, "max_cards": min(preset.largest_hand, dealt // seats)}


def preset_rules(name: str, seats: int) -> Rules:
    return Rules.from_json(preset_options(name, seats))


def most_cards(seats: int, decks: int = 1, lowest_rank: str = "2", *, paper: bool = False) -> int:
    """The largest hand that every seat can get. A game with several decks is always on paper."""
    limit = len(DECK) if paper or decks > 1 else LARGEST_HAND
    return min(decks * len(deck_from(lowest_rank)) // seats, limit)
