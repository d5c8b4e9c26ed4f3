"""The shapes of an import and its report in JSON."""

from datetime import datetime
from typing import Annotated, Any, TypedDict
from uuid import UUID

from games.models import Import
from games.records.imports.cast import MatchedBy
from games.records.imports.outcome import Action, Caution, State
from games.records.reading import Level
from games.records.sheets.layout_report import LayoutReportJSON
from games.shapes import ErrorCode, Keywords, Params, known


class ImportedSeatJSON(TypedDict):
    name: str
    total: int
    place: int


class ImportedGameJSON(TypedDict):
    played_on: Annotated[str | None, Keywords(format="date")]
    seats: list[ImportedSeatJSON]


class MissingGameJSON(ImportedGameJSON):
    game_id: Annotated[str, Keywords(format="uuid")]


class ImportedGameDetailsJSON(TypedDict):
    """`action` is what importing does, or did. With a `caution`, only `choices` can correct."""

    game_id: Annotated[str | None, Keywords(format="uuid"), "Null for a game that is not stored."]
    duplicate: Annotated[bool, "It was stored before this import, perhaps in another version."]
    sheet: str | None
    line: int | None
    rounds: int
    scoring: Annotated[str | None, "Null where no method fits the scores."]
    index: Annotated[int, "Its place among the file's games, from 0."]
    state: Annotated[str, known(State)]
    action: Annotated[str, known(Action)]
    caution: Annotated[str | None, known(Caution)]
    stored: Annotated[ImportedGameJSON | None, "The stored version of a game that has changed."]


class ImportProblemJSON(TypedDict):
    level: Level
    code: ErrorCode
    message: str
    params: Params
    where: Annotated[str, "The next three, in words."]
    sheet: str | None
    line: int | None
    column: str | None


class NewNameJSON(TypedDict):
    name: str
    suggestion: Annotated[str | None, "Who it may be."]


class MatchedNameJSON(TypedDict):
    name: Annotated[str, "As the file writes it."]
    player: Annotated[str, "Who it is taken to be."]
    source: Annotated[str, known(MatchedBy)]


class ImportReportJSON(LayoutReportJSON):
    """The counts cover the whole file. Each list holds at most 1,000 entries."""

    games: Annotated[list[ImportedGameJSON], "The first 1,000."]
    details: Annotated[list[ImportedGameDetailsJSON], "One for each of `games`."]
    more_games: Annotated[list[ImportedGameJSON], "The changed, then the new ones after those."]
    more_details: Annotated[list[ImportedGameDetailsJSON], "One for each of `more_games`."]
    missing_games: Annotated[
        list[MissingGameJSON], "From earlier uploads of this file, and no longer in it. They stay."
    ]
    problems: Annotated[list[ImportProblemJSON], "The first 1,000, errors first."]
    new_names: Annotated[list[NewNameJSON], "Those who get added. Doubtful ones come first."]
    matched_names: list[MatchedNameJSON]
    known_names: Annotated[list[str], "Whom a name can be matched to, in a dry run."]
    remembered_options: Annotated[list[str], "The options that earlier imports supplied."]
    games_read: int
    duplicates: int
    new: int
    unchanged: int
    changed: int
    missing: int
    created: int
    corrected: int


class ImportBasicsJSON(TypedDict):
    id: UUID
    status: Annotated[str, known(Import.Status.values)]
    dry_run: Annotated[bool, "True until it is confirmed, and again if that is refused."]
    league: Annotated[UUID | None, "The league that the games go into, if any."]
    progress: Annotated[int, "In percent."]
    created_at: datetime
    file_name: Annotated[str, "Empty for pasted text."]
    revision: Annotated[int, "Of the preview. A confirmation quotes it."]
    can_confirm: Annotated[bool, "It is a finished preview, and its file is still kept."]
    can_undo: bool


class ImportSummaryJSON(ImportBasicsJSON):
    games_read: int
    created: int
    corrected: int


class ImportJSON(ImportBasicsJSON):
    options: Annotated[dict[str, Any], "As a new preview takes them."]
    report: Annotated[ImportReportJSON | None, "Null until it is done or refused."]
