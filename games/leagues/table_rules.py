"""A league's rules at a table of a given size."""

from typing import Any

from games.leagues.models import League
from games.records.paper_rules import resolve_paper_rules
from games.rules import DECK, MIN_SEATS, Rules


def options_for(league: League, players: int, decks: int) -> dict[str, Any]:
    """The league's options, with hands too large for this table reduced to leave a trump card."""
    options = dict(league.rules)
    cards, players = decks * len(DECK), max(players, MIN_SEATS)
    if options.get("max_cards", 0) * players > cards:
        options["max_cards"] = (cards - 1) // players
    if "min_cards" in options:
        largest = resolve_paper_rules(players, options | {"min_cards": 1}, decks).max_cards
        options["min_cards"] = min(options["min_cards"], largest)
    return options


def rules_for(league: League, players: int, *, online: bool = False) -> Rules:
    decks = 1 if online else league.decks
    return resolve_paper_rules(players, options_for(league, players, decks), decks)
