"""The rules of a game on paper, which may use several decks and a scoring of its own."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from games.records.sheet import WRITTEN
from games.rules import MAX_SEATS, MIN_SEATS, Rules, resolve_rules


def resolve_paper_rules(players: int, asked: Mapping[str, Any], decks: int = 1) -> Rules:
    """Like `resolve_rules`, for any number of players, and `scoring` may be `written`."""
    seats = min(max(players, MIN_SEATS), MAX_SEATS)
    if asked.get("scoring") != WRITTEN:
        return resolve_rules(seats, asked, decks=decks)
    others = {name: value for name, value in asked.items() if name != "scoring"}
    return replace(resolve_rules(seats, others, decks=decks), scoring=WRITTEN)
