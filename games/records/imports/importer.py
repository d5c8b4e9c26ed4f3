"""An import from start to end, for the command and for uploads alike."""

from dataclasses import dataclass, field
from uuid import UUID

from django.db import transaction

from games.codes import Code
from games.records.checks import made_fault
from games.records.import_options import ReadOptions
from games.records.imports import names
from games.records.imports.duplicates import find_stored, import_key
from games.records.imports.json_records import looks_like_json, read_records
from games.records.imports.storing import store_games
from games.records.reading import MAX_BYTES, Problem, Progress, ReadGame, Reading, file_too_large
from games.records.sheets.reader import read_sheets
from games.sentences import Sentence
from players.models import Player
from players.roster import Roster

_NOTHING_SCORED = Sentence("No round of this game is scored. Fill it in, or take the game out.")


@dataclass
class Outcome:
    reading: Reading
    keys: list[str]
    already_stored: list[UUID | None] = field(default_factory=list)
    """By game, once the file has been compared with the database."""
    created: dict[int, UUID] = field(default_factory=dict)

    @classmethod
    def failed(cls, code: Code, message: Sentence) -> "Outcome":
        """The outcome for a file that could not be read at all."""
        return cls(Reading([], [Problem("error", code, message)]), [])

    def new_games(self) -> dict[int, ReadGame]:
        stored = self.already_stored
        return {at: game for at, game in enumerate(self.reading.games) if stored[at] is None}


def read_file(data: bytes, options: ReadOptions, progress: Progress) -> Outcome:
    """The steps of an import that need no database."""
    if len(data) > MAX_BYTES:
        return Outcome.failed(Code.TOO_LARGE, file_too_large())
    reading = (read_records if looks_like_json(data) else read_sheets)(data, options, progress)
    reading.problems += [
        game.problem("error", Code.NOTHING_SCORED, _NOTHING_SCORED)
        for game in reading.games
        if game.sheet.rounds and not game.sheet.rounds_scored()
    ]
    # Only a warning: made-or-missed is often noted loosely, and the written scores stand.
    reading.problems += [
        game.problem("warning", fault.code, fault.message)
        for game in reading.games
        for number in range(1, len(game.sheet.rounds) + 1)
        if (fault := made_fault(game.sheet, number))
    ]
    keys = [import_key(game.sheet) for game in reading.games]
    if options.same:
        reading.problems += names.rename(reading.games, options.same)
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
