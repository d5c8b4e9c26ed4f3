"""From the options that someone asks for to a complete, playable set of rules, and back."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from games.codes import Code
from games.rules.cards import deck_from, rank_to_fit
from games.rules.catalogue import OPTIONS
from games.rules.checking import check_options
from games.rules.conflicts import conflicts
from games.rules.errors import InvalidRules, RuleError
from games.rules.options import MAX_SEATS, MIN_SEATS, TURNED, Rules
from games.rules.presets import DEFAULT_PRESET, most_cards, preset_options
from games.rules.scoring import HOUSE
from games.sentences import Sentence


def resolve_rules(
    seats: int, asked: Mapping[str, Any] | None = None, *, decks: int = 1, paper: bool = False
) -> Rules:
    """Fill in what `asked` leaves out from its preset, or raise `InvalidRules`.

    Resolving the result's `to_json` again, at the same table, gives the same rules.
    """
    if not MIN_SEATS <= seats <= MAX_SEATS:
        message = Sentence(
            "A game has %(least)s to %(most)s seats, not %(seats)s.",
            least=MIN_SEATS,
            most=MAX_SEATS,
            seats=seats,
        )
        raise InvalidRules([RuleError(Code.INVALID, message, "seats")])
    asked = asked or {}
    if problems := list(check_options(asked, OPTIONS)):
        raise InvalidRules(problems)
    rules = _at_table(_with_preset(asked, seats), seats, decks)
    if problems := [
        RuleError(Code.INCOMPATIBLE_OPTIONS, message, option)
        for option, message in conflicts(rules, seats, decks, paper=paper)
    ]:
        raise InvalidRules(problems)
    return rules


def _with_preset(asked: Mapping[str, Any], seats: int) -> Rules:
    """What a preset supplies gives way to what is asked, so that it causes no conflict."""
    defaults = preset_options(asked.get("preset", DEFAULT_PRESET), seats, asked.get("lowest_rank"))
    if asked.get("scoring", HOUSE) != HOUSE:
        defaults.pop("house_scoring", None)
    if asked.get("strip_deck"):
        defaults.pop("lowest_rank", None)
    largest = asked.get("max_cards", defaults["max_cards"])
    defaults["min_cards"] = min(defaults.get("min_cards", 1), largest)
    return Rules.from_json({**defaults, **asked})


def _at_table(rules: Rules, seats: int, decks: int) -> Rules:
    """Work out the options that depend on the table's size, unless they were given too."""
    if rules.turn_per_player and rules.turn_rounds is None:
        rules = replace(rules, turn_rounds=seats)
    if rules.strip_deck and rules.lowest_rank == "2":
        rules = replace(rules, lowest_rank=rank_to_fit(seats * rules.largest_hand, decks))
    return rules


def chosen_options(
    rules: Rules, seats: int, *, decks: int = 1, paper: bool = False
) -> dict[str, Any] | None:
    """The preset and only what was changed in it, or None if the rules do not fit this table."""

    def gives_the_rules(options: Mapping[str, Any]) -> bool:
        try:
            return resolve_rules(seats, options, decks=decks, paper=paper) == rules
        except InvalidRules:
            return False

    chosen = rules.to_json()
    if not gives_the_rules(chosen):
        return None
    # Options that follow from others come first, or they would be kept in place of those.
    for name in dict.fromkeys(["turn_rounds", "lowest_rank", "house_scoring", *chosen]):
        fewer = {other: value for other, value in chosen.items() if other != name}
        if name != "preset" and gives_the_rules(fewer):
            chosen = fewer
    return chosen


def fit_to_table(
    asked: Mapping[str, Any], seats: int, *, decks: int = 1, paper: bool = False
) -> dict[str, Any]:
    """Valid options with their hands shrunk to what this table can deal, as in a league."""
    options, rules = dict(asked), _with_preset(asked, seats)
    most = most_cards(seats, decks, rules.lowest_rank, paper=paper)
    shrunk = min(most, shrunk_hand(rules, decks * len(deck_from(rules.lowest_rank)), seats))
    if rules.listed_hand_sizes is not None:
        options["hand_sizes"] = [size if size <= most else shrunk for size in rules.hand_sizes()]
    if rules.max_cards > most:
        options["max_cards"] = shrunk
    if "min_cards" in options:
        options["min_cards"] = min(rules.min_cards, options.get("max_cards", rules.max_cards))
    return options


def shrunk_hand(rules: Rules, cards: int, seats: int) -> int:
    """A hand that has to shrink leaves a card to turn up, if any round turns one."""
    return (cards - (TURNED in rules.trumps)) // seats
