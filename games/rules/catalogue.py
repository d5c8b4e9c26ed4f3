"""The presets and options as data: what input is checked against and forms are built from."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from games.rules.cards import DECK
from games.rules.options import MIN_SEATS, Rules
from games.rules.scoring import HOUSE, METHODS

DEFAULT_PRESET = "belgian"
LARGEST_HAND = len(DECK) // MIN_SEATS
# Keeps every total far inside a 32-bit column, whatever the curve.
HOUSE_LIMIT = 1000


@dataclass(frozen=True)
class Preset:
    label: str
    description: str
    sequence: str
    blind: bool
    scoring: str
    largest_hand: int = LARGEST_HAND


PRESETS = {
    "belgian": Preset(
        "Belgian",
        "From one card up to the largest hand and back. One-card rounds are blind, "
        "and a missed bid costs points.",
        sequence="up_down",
        blind=True,
        scoring="belgian",
    ),
    "classic": Preset(
        "Classic",
        "From ten cards (fewer at a large table) down to one and back. Every trick scores.",
        sequence="down_up",
        blind=False,
        scoring="positive",
        largest_hand=10,
    ),
}


def preset_rules(name: str, seats: int) -> Rules:
    preset = PRESETS[name]
    return Rules(
        preset=name,
        sequence=preset.sequence,
        min_cards=1,
        # One card stays behind to be turned up for trump.
        max_cards=min(preset.largest_hand, (len(DECK) - 1) // seats),
        repeat_turn=False,
        hook=True,
        hook_from_cards=1,
        blind=preset.blind,
        scoring=preset.scoring,
        house_scoring=None,
        vienna=False,
    )


def most_cards(seats: int, decks: int = 1) -> int:
    """The largest hand that every seat can get."""
    return min(decks * len(DECK) // seats, len(DECK))


@dataclass(frozen=True)
class Option:
    name: str
    type: Literal["choice", "integer", "boolean", "object"]
    label: str
    description: str
    choices: Mapping[str, str] = field(default_factory=dict)
    minimum: int | None = None
    maximum: int | None = None
    nullable: bool = False
    fields: tuple["Option", ...] = ()


def _points(name: str, label: str, description: str, *, nullable: bool = False) -> Option:
    return Option(
        name,
        "integer",
        label,
        description,
        minimum=-HOUSE_LIMIT,
        maximum=HOUSE_LIMIT,
        nullable=nullable,
    )


_CURVES = {
    "linear": "Linear: 1, 2, 3, 4",
    "square": "Square: 1, 4, 9, 16",
    "triangular": "Triangular: 1, 3, 6, 10",
}

HOUSE_OPTIONS = (
    _points("made_base", "Made: fixed points", "What every made bid earns."),
    _points("made_factor", "Made: factor", "Added for a made bid, times the curve of the bid."),
    Option("made_curve", "choice", "Made: curve", "How the bid counts.", _CURVES),
    _points(
        "made_zero",
        "Made zero",
        "What a made bid of 0 earns instead, or null to score it like any bid.",
        nullable=True,
    ),
    _points("missed_base", "Missed: fixed points", "What every missed bid earns, or costs."),
    _points(
        "missed_factor",
        "Missed: factor",
        "Added for a missed bid, times the curve of the tricks off. Negative for a penalty.",
    ),
    Option("missed_curve", "choice", "Missed: curve", "How the tricks off count.", _CURVES),
    _points("missed_per_trick", "Missed: per trick", "Added for each trick won on a missed bid."),
)

OPTIONS = (
    Option(
        "preset",
        "choice",
        "Preset",
        "The rule book that supplies every option you leave out.",
        {name: preset.label for name, preset in PRESETS.items()},
    ),
    Option(
        "sequence",
        "choice",
        "Hand sizes",
        "How the number of cards changes from round to round.",
        {"up": "Up", "down": "Down", "up_down": "Up, then down", "down_up": "Down, then up"},
    ),
    Option("min_cards", "integer", "Smallest hand", "No more than the largest hand.", minimum=1),
    Option(
        "max_cards",
        "integer",
        "Largest hand",
        "At most 52 divided by the seats. A round that deals the whole deck has no trump.",
        minimum=1,
    ),
    Option(
        "repeat_turn",
        "boolean",
        "Repeat the turning round",
        "Play the hand size at which the sequence turns twice. Up and down alone never turn.",
    ),
    Option(
        "hook",
        "boolean",
        "The hook",
        "The dealer may not make the bids add up to the hand size, so someone must miss.",
    ),
    Option(
        "hook_from_cards",
        "integer",
        "Hook from",
        "The smallest hand to which the hook applies.",
        minimum=1,
        maximum=len(DECK),
    ),
    Option(
        "blind",
        "boolean",
        "Blind rounds",
        "In a one-card round you see everyone's card but your own.",
    ),
    Option(
        "scoring",
        "choice",
        "Scoring",
        "What a made and a missed bid are worth.",
        {name: name.capitalize() for name in (*METHODS, HOUSE)},
    ),
    Option(
        "house_scoring",
        "object",
        "House scoring",
        "Your own numbers when the scoring is house, otherwise null.",
        nullable=True,
        fields=HOUSE_OPTIONS,
    ),
    Option(
        "vienna",
        "boolean",
        "Vienna",
        "A made bid of 0 earns the hand size plus 5. Not with Anderson scoring.",
    ),
)
