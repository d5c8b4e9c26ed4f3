"""The presets and options as data: what input is checked against and forms are built from.

A new option is a field with a default in `Rules`, an entry in `OPTIONS`, and the rule itself.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from games.rules.cards import DECK
from games.rules.options import MIN_SEATS, Rules
from games.rules.scoring import HOUSE, METHODS
from games.sentences import Term, gettext_noop

DEFAULT_PRESET = "belgian"
LARGEST_HAND = len(DECK) // MIN_SEATS
# Keeps every total far inside a 32-bit column, whatever the curve.
HOUSE_LIMIT = 1000

OptionType: TypeAlias = Literal["choice", "integer", "boolean", "object"]


@dataclass(frozen=True)
class Preset:
    label: str
    description: str
    options: Mapping[str, Any]
    """Those that differ from the defaults of `Rules`."""
    largest_hand: int = LARGEST_HAND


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
}


def preset_rules(name: str, seats: int) -> Rules:
    preset = PRESETS[name]
    # One card stays behind to be turned up for trump.
    largest = min(preset.largest_hand, (len(DECK) - 1) // seats)
    return Rules.from_json({"preset": name, "max_cards": largest, **preset.options})


def most_cards(seats: int, decks: int = 1) -> int:
    """The largest hand that every seat can get."""
    return min(decks * len(DECK) // seats, len(DECK))


@dataclass(frozen=True)
class Option:
    name: str
    type: OptionType
    label: str
    description: str
    choices: Mapping[str, str] = field(default_factory=dict)
    minimum: int | None = None
    maximum: int | None = None
    nullable: bool = False
    fields: tuple["Option", ...] = ()
    sets_hand_sizes: bool = False
    """A paper game keeps its own list of hand sizes, so there such an option cannot be changed."""

    @property
    def term(self) -> Term:
        return Term(self.name, self.label)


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
    "linear": gettext_noop("Linear: 1, 2, 3, 4"),
    "square": gettext_noop("Square: 1, 4, 9, 16"),
    "triangular": gettext_noop("Triangular: 1, 3, 6, 10"),
}

HOUSE_OPTIONS = (
    _points(
        "made_base", gettext_noop("Made: fixed points"), gettext_noop("What every made bid earns.")
    ),
    _points(
        "made_factor",
        gettext_noop("Made: factor"),
        gettext_noop("Added for a made bid, times the curve of the bid."),
    ),
    Option(
        "made_curve",
        "choice",
        gettext_noop("Made: curve"),
        gettext_noop("How the bid counts."),
        _CURVES,
    ),
    _points(
        "made_zero",
        gettext_noop("Made zero"),
        gettext_noop("What a made bid of 0 earns instead. Without it, 0 scores like any bid."),
        nullable=True,
    ),
    _points(
        "missed_base",
        gettext_noop("Missed: fixed points"),
        gettext_noop("What every missed bid earns, or costs."),
    ),
    _points(
        "missed_factor",
        gettext_noop("Missed: factor"),
        gettext_noop(
            "Added for a missed bid, times the curve of the tricks off. Negative for a penalty."
        ),
    ),
    Option(
        "missed_curve",
        "choice",
        gettext_noop("Missed: curve"),
        gettext_noop("How the tricks off count."),
        _CURVES,
    ),
    _points(
        "missed_per_trick",
        gettext_noop("Missed: per trick"),
        gettext_noop("Added for each trick won on a missed bid."),
    ),
)

OPTIONS = (
    Option(
        "preset",
        "choice",
        gettext_noop("Preset"),
        gettext_noop("The rule book that supplies every option you leave out."),
        {name: preset.label for name, preset in PRESETS.items()},
        sets_hand_sizes=True,
    ),
    Option(
        "sequence",
        "choice",
        gettext_noop("Hand sizes"),
        gettext_noop("How the number of cards changes from round to round."),
        {
            "up": gettext_noop("Up"),
            "down": gettext_noop("Down"),
            "up_down": gettext_noop("Up, then down"),
            "down_up": gettext_noop("Down, then up"),
        },
        sets_hand_sizes=True,
    ),
    Option(
        "min_cards",
        "integer",
        gettext_noop("Smallest hand"),
        gettext_noop("No more than the largest hand."),
        minimum=1,
        sets_hand_sizes=True,
    ),
    Option(
        "max_cards",
        "integer",
        gettext_noop("Largest hand"),
        gettext_noop(
            "At most 52 divided by the seats. A round that deals the whole deck has no trump."
        ),
        minimum=1,
        sets_hand_sizes=True,
    ),
    Option(
        "repeat_turn",
        "boolean",
        gettext_noop("Repeat the turning round"),
        gettext_noop(
            "Play the hand size at which the sequence turns twice. Up and down alone never turn."
        ),
        sets_hand_sizes=True,
    ),
    Option(
        "hook",
        "boolean",
        gettext_noop("The hook"),
        gettext_noop(
            "The dealer may not make the bids add up to the hand size, so someone must miss."
        ),
    ),
    Option(
        "hook_from_cards",
        "integer",
        gettext_noop("Hook from"),
        gettext_noop("The smallest hand to which the hook applies."),
        minimum=1,
        maximum=len(DECK),
    ),
    Option(
        "blind",
        "boolean",
        gettext_noop("Blind rounds"),
        gettext_noop("In a one-card round you see everyone's card but your own."),
    ),
    Option(
        "scoring",
        "choice",
        gettext_noop("Scoring"),
        gettext_noop("What a made and a missed bid are worth."),
        {name: method.label for name, method in METHODS.items()} | {HOUSE: gettext_noop("House")},
    ),
    Option(
        "house_scoring",
        "object",
        gettext_noop("House scoring"),
        gettext_noop("Your own numbers, for the House scoring only."),
        nullable=True,
        fields=HOUSE_OPTIONS,
    ),
    Option(
        "vienna",
        "boolean",
        gettext_noop("Vienna"),
        gettext_noop("A made bid of 0 earns the hand size plus 5. Not with Anderson scoring."),
    ),
)
OPTION_NAMED = {option.name: option for option in OPTIONS}
