"""The rules of a game on paper, which may use several decks and a scoring of its own."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from games.records.sheet import MAX_DECKS, WRITTEN
from games.rules import MAX_SEATS, MIN_SEATS, Rules, resolve_rules


def resolve_paper_rules(players: int, asked: Mapping[str, Any], decks: int = 1) -> Rules:
    """Like `resolve_rules`, for any number of players, and `scoring` may be `written`."""
    seats = min(max(players, MIN_SEATS), MAX_SEATS)
    if asked.get("scoring") != WRITTEN:
        return resolve_rules(seats, asked, decks=decks, paper=True)
    # Any method will do to check the other options.
    rules = resolve_rules(seats, {**asked, "scoring": "belgian"}, decks=decks, paper=True)
    return replace(rules, scoring=WRITTEN)


def recorded_rules(recorded: Mapping[str, Any]) -> Rules:
    """A record's rules, held to no table or deck: people may have come and gone since."""
    by_table = [name for name in ("strip_deck", "turn_per_player") if recorded.get(name) is True]
    others = {name: value for name, value in recorded.items() if name not in by_table}
    rules = resolve_paper_rules(MIN_SEATS, others, MAX_DECKS)
    return Rules.from_json(rules.to_json() | dict.fromkeys(by_table, True))
