"""What a preview showed, so that its confirmation stores that and nothing else."""

import hashlib
import json
from collections.abc import Mapping
from typing import Any, TypedDict

from games.codes import Code
from games.records.imports.cast import MatchedBy
from games.records.imports.outcome import Outcome, State
from games.records.reading import Problem
from games.sentences import Sentence

STALE = Sentence(
    "The names or the stored games have changed since the preview, so nothing was imported. "
    "Look at it again."
)


class Plan(TypedDict):
    """It holds no names."""

    options: str
    """A digest, as is the next."""
    games: str
    states: str
    """A letter for each game."""
    changes: dict[str, str]
    """The stored game and its revision, by the index of a game that changes it."""
    players: list[str]
    """The id of each name's player, or "" for a new one."""


def plan_of(outcome: Outcome, options: Mapping[str, Any]) -> Plan:
    games = hashlib.sha256()
    for outline in outcome.outlines:
        games.update(repr((outline.key, outline.totals)).encode())
    return {
        "options": hashlib.sha256(json.dumps(options, sort_keys=True).encode()).hexdigest(),
        "games": games.hexdigest(),
        "states": "".join(verdict.state[0] for verdict in outcome.verdicts),
        "changes": {
            str(at): f"{verdict.stored.id} {verdict.stored.revision}"
            for at, verdict in enumerate(outcome.verdicts)
            if verdict.stored and verdict.state == State.CHANGED
        },
        "players": [str(person.player_id or "") for person in outcome.cast.people.values()],
    }


def hold_to(plan: Plan, outcome: Outcome) -> None:
    """Add an error if storing would do what the preview did not show.

    A game that someone else has stored or corrected meanwhile is only skipped.
    """
    if not outcome.reading.refused and not _holds(plan, outcome):
        outcome.reading.problems.append(Problem("error", Code.STALE_PREVIEW, STALE))


def _holds(plan: Plan, outcome: Outcome) -> bool:
    now, cast, unchanged = plan_of(outcome, {}), outcome.cast, State.UNCHANGED[0]
    if now["games"] != plan["games"] or len(now["players"]) != len(plan["players"]):
        return False
    if set(now["states"]) <= {unchanged}:
        return True
    for key, then, player in zip(cast.people, plan["players"], now["players"], strict=True):
        matched_by = cast.matched_by.get(key)
        is_added_since = not then and matched_by is None
        if player != then and matched_by != MatchedBy.GIVEN and not is_added_since:
            return False
    states = zip(plan["states"], now["states"], strict=True)
    return (
        all(state in (then, unchanged) for then, state in states)
        and now["changes"].items() <= plan["changes"].items()
    )
