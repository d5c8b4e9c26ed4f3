"""An import from start to end, for the command and for uploads alike."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any
from uuid import UUID

from django.db import transaction

from games.records.checks import made_fault
from games.records.imports import names
from games.records.imports.duplicates import find_stored, import_key
from games.records.imports.json_records import looks_like_json, read_records
from games.records.imports.storing import store_games
from games.records.reading import MAX_BYTES, Problem, Progress, ReadGame, Reading, ReadOptions
from games.records.sheet import WRITTEN
from games.records.sheets.reader import read_sheets
from games.rules import places
from players.models import Player
from players.roster import Roster

_NOTHING_SCORED = "No round of this game is scored. Fill it in, or take the game out."


@dataclass
class Outcome:
    reading: Reading
    keys: list[str]
    already_stored: list[UUID | None] = field(default_factory=list)
    """By game, once the file has been compared with the database."""
    created: dict[int, UUID] = field(default_factory=dict)

    def new_games(self) -> dict[int, ReadGame]:
        stored = self.already_stored
        return {at: game for at, game in enumerate(self.reading.games) if stored[at] is None}


def read_file(
    data: bytes, options: ReadOptions, same: Mapping[str, str], progress: Progress
) -> Outcome:
    """Everything that needs no database."""
    if len(data) > MAX_BYTES:
        message = f"The file is larger than {MAX_BYTES // 2**20} MB. Split it."
        return Outcome(Reading([], [Problem("error", "too_large", message)]), [])
    reading = (read_records if looks_like_json(data) else read_sheets)(data, options, progress)
    reading.problems += [
        Problem("error", "nothing_scored", _NOTHING_SCORED, game.worksheet, game.line)
        for game in reading.games
        if game.sheet.rounds and not game.sheet.rounds_scored()
    ]
    # Only a warning: made-or-missed is often noted loosely, and the written scores stand.
    reading.problems += [
        Problem("warning", fault.code, str(fault.message), game.worksheet, game.line)
        for game in reading.games
        for number in range(1, len(game.sheet.rounds) + 1)
        if (fault := made_fault(game.sheet, number))
    ]
    keys = [import_key(game.sheet) for game in reading.games]
    if same:
        reading.problems += names.rename(reading.games, same)
    return Outcome(reading, keys)


def check_alone(outcome: Outcome) -> None:
    """Finish a dry run that has no database to compare with."""
    outcome.reading.problems += names.near_matches(outcome.reading.games, [])


def check_against_stored(outcome: Outcome, roster: Roster) -> None:
    reading = outcome.reading
    reading.problems += names.near_matches(reading.games, list(roster.names.values()))
    outcome.already_stored, warnings = find_stored(reading.games, outcome.keys, roster)
    reading.problems += warnings


def store(outcome: Outcome, owner: Player | None, progress: Progress) -> None:
    """Store the games that are new: all of them, or none if the file has an error."""
    with transaction.atomic():
        # The lock also keeps two imports of one file from both finding it new.
        roster = Roster.locked(owner)
        check_against_stored(outcome, roster)
        store_checked(outcome, roster, progress)


def store_checked(outcome: Outcome, roster: Roster, progress: Progress) -> None:
    if not outcome.reading.refused:
        new = outcome.new_games()
        games = [(game, outcome.keys[index]) for index, game in new.items()]
        outcome.created = dict(zip(new, store_games(games, roster, progress), strict=True))


def report(outcome: Outcome, most: int | None = None) -> dict[str, Any]:
    """`details` runs beside `games`. With `most`, the lists stop there and the counts do not."""
    games = outcome.reading.games
    stored = outcome.already_stored or [None] * len(games)
    errors_first = sorted(outcome.reading.problems, key=lambda problem: problem.level != "error")
    return {
        "games": [_describe_game(game) for game in games[:most]],
        "problems": [
            {**asdict(problem), "where": problem.where} for problem in errors_first[:most]
        ],
        "details": [
            _describe_details(game, stored[index], outcome.created.get(index))
            for index, game in enumerate(games[:most])
        ],
        "games_read": len(games),
        "duplicates": len(stored) - stored.count(None),
        "created": len(outcome.created),
    }


def _describe_game(game: ReadGame) -> dict[str, Any]:
    sheet, totals = game.sheet, game.sheet.totals()
    return {
        "played_on": sheet.played_on and sheet.played_on.isoformat(),
        "seats": [
            {"name": seat.name, "total": total, "place": place}
            for seat, total, place in zip(sheet.seats, totals, places(totals), strict=True)
        ],
    }


def _describe_details(game: ReadGame, stored: UUID | None, created: UUID | None) -> dict[str, Any]:
    rules, game_id = game.sheet.rules, stored or created
    return {
        "game_id": game_id and str(game_id),
        "duplicate": stored is not None,
        "sheet": game.worksheet,
        "line": game.line,
        "rounds": game.sheet.rounds_scored(),
        "scoring": None if rules.scoring == WRITTEN else rules.scoring,
    }
