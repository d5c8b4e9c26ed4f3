"""The options as data: what input is checked against and forms are built from.

A new option is a field with a default in `Rules`, an entry in `OPTIONS`, and the rule itself.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, TypeAlias

from games.rules.cards import DECK, LOWEST_RANKS, SUIT_NAMES
from games.rules.options import NO_TRUMP, TURNED
from games.rules.presets import PRESETS
from games.rules.scoring import HOUSE, METHODS
from games.sentences import Term, gettext_noop

# Keeps every total far inside a 32-bit column, whatever the curve.
HOUSE_LIMIT = 1000

OptionType: TypeAlias = Literal[
    "choice", "integer", "boolean", "object", "choice_list", "integer_list"
]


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
    may_be_empty: bool = False
    """For a list. Its entries are held to `choices`, or to `minimum` and `maximum`."""
    fields: tuple["Option", ...] = ()
    sets_hand_sizes: bool = False
    """A paper game keeps its own list of hand sizes, so there such an option cannot be changed."""

    @property
    def term(self) -> Term:
        return Term(self.name, self.label)

    @property
    def entry(self) -> "Option":
        """What each entry of a list must be."""
        return replace(self, type="choice" if self.choices else "integer", nullable=False)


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

_TRUMPS = {**SUIT_NAMES, NO_TRUMP: gettext_noop("No trump")}

HOUSE_OPTIONS = (
    _points(
        "made_base",
        gettext_noop("Points for a made bid"),
        gettext_noop("What every made bid earns."),
    ),
    _points(
        "made_factor",
        gettext_noop("Extra for each trick of a made bid"),
        gettext_noop("Added for a made bid, times the curve of the bid."),
    ),
    Option(
        "made_curve",
        "choice",
        gettext_noop("How higher bids count"),
        gettext_noop("What bids of 1, 2, 3 and 4 count as."),
        _CURVES,
    ),
    _points(
        "made_zero",
        gettext_noop("Points for a made zero"),
        gettext_noop("What a made bid of 0 earns instead. Without it, 0 scores like any bid."),
        nullable=True,
    ),
    _points(
        "missed_base",
        gettext_noop("Points for a missed bid"),
        gettext_noop("Added for every missed bid. Negative for a penalty."),
    ),
    _points(
        "missed_factor",
        gettext_noop("Points for each trick off"),
        gettext_noop(
            "Added for a missed bid, times the curve of the tricks off. Negative for a penalty."
        ),
    ),
    Option(
        "missed_curve",
        "choice",
        gettext_noop("How larger misses count"),
        gettext_noop("What being 1, 2, 3 and 4 tricks off counts as."),
        _CURVES,
    ),
    _points(
        "missed_per_trick",
        gettext_noop("Points for each trick won on a miss"),
        gettext_noop("Added for each trick won on a missed bid."),
    ),
    _points(
        "missed_per_bid",
        gettext_noop("Points for each trick bid on a miss"),
        gettext_noop("Added to a miss for each trick that was bid. Negative for a penalty."),
    ),
)

_PRESET = Option(
    "preset",
    "choice",
    gettext_noop("Preset"),
    gettext_noop("The rule book that supplies every option you leave out."),
    {name: preset.label for name, preset in PRESETS.items()},
    sets_hand_sizes=True,
)

_ROUNDS = (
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
            "At most the deck divided by the seats. If the whole deck is dealt, no card can be "
            "turned up for trump."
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
        "turn_rounds",
        "integer",
        gettext_noop("Times to play the turning round"),
        gettext_noop("With 3, the hands go 1, 2, 3, 3, 3, 2, 1."),
        minimum=1,
        maximum=20,
        nullable=True,
        sets_hand_sizes=True,
    ),
    Option(
        "turn_per_player",
        "boolean",
        gettext_noop("A turning round for each player"),
        gettext_noop("Everyone deals the turning round once, however many play."),
        sets_hand_sizes=True,
    ),
    Option(
        "hand_sizes",
        "integer_list",
        gettext_noop("Our own list of hands"),
        gettext_noop("The number of cards in each round, instead of going up and down."),
        minimum=1,
        maximum=len(DECK),
        nullable=True,
        sets_hand_sizes=True,
    ),
    Option(
        "open_ended",
        "boolean",
        gettext_noop("Play on until the table stops"),
        gettext_noop("The hands start over, again and again, until everyone agrees to stop."),
    ),
)

_TRUMP = (
    Option(
        "trumps",
        "choice_list",
        gettext_noop("Trump by round"),
        gettext_noop("Round 1 takes the first, round 2 the second, and then the list repeats."),
        {TURNED: gettext_noop("Turn up a card"), **_TRUMPS},
    ),
    Option(
        "middle_no_trump",
        "boolean",
        gettext_noop("No trump in the middle round"),
        gettext_noop("With an even number of rounds, this goes for both middle ones."),
    ),
    Option(
        "double_trumps",
        "choice_list",
        gettext_noop("Rounds that count double"),
        gettext_noop("A round with one of these as trump scores double, gains and losses alike."),
        _TRUMPS,
        may_be_empty=True,
    ),
)

_PLAY = (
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
        "first_lead",
        "choice",
        gettext_noop("Who leads first"),
        gettext_noop("Of equal highest bids, the earliest leads. The order of bidding stays."),
        {
            "dealer_left": gettext_noop("The dealer's left"),
            "dealer": gettext_noop("The dealer"),
            "highest_bidder": gettext_noop("The highest bidder"),
        },
    ),
    Option(
        "break_trump",
        "boolean",
        gettext_noop("Trump must be broken"),
        gettext_noop(
            "Trump may not be led until one has been played, unless the leader holds nothing else."
        ),
    ),
)

_DECK = (
    Option(
        "lowest_rank",
        "choice",
        gettext_noop("Lowest card"),
        gettext_noop("Lower cards are taken out of the deck."),
        {rank: rank for rank in LOWEST_RANKS},
    ),
    Option(
        "strip_deck",
        "boolean",
        gettext_noop("Strip the deck to fit the table"),
        gettext_noop(
            "Take out the low cards that the largest hand does not need: with 8 cards each, four "
            "players use 32 and five use 40."
        ),
        sets_hand_sizes=True,
    ),
)

_SCORING = (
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


class Topic(NamedTuple):
    """Options that a form shows, or folds away, together."""

    label: str
    options: tuple[Option, ...]


TOPICS = {
    "rounds": Topic(gettext_noop("Rounds"), _ROUNDS),
    "trump": Topic(gettext_noop("Trump"), _TRUMP),
    "scoring": Topic(gettext_noop("Scoring"), _SCORING),
    "play": Topic(gettext_noop("Bidding and play"), _PLAY),
    "deck": Topic(gettext_noop("Deck"), _DECK),
}
OPTIONS = (_PRESET, *(option for topic in TOPICS.values() for option in topic.options))
OPTION_NAMED = {option.name: option for option in OPTIONS}
