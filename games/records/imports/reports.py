"""An import and its report as JSON."""

from datetime import datetime
from typing import Annotated, TypedDict, cast
from uuid import UUID

from games.models import Import
from games.records.imports.importer import Outcome
from games.records.reading import Level, Problem, ReadGame
from games.records.sheet import WRITTEN
from games.records.sheets.layout_report import LayoutReportJSON, describe_layout_report
from games.rules import places
from games.sentences import Audience
from games.shapes import ErrorCode, Keywords, Params, known


class ImportedSeatJSON(TypedDict):
    name: str
    total: int
    place: int


class ImportedGameJSON(TypedDict):
    played_on: Annotated[str | None, Keywords(format="date")]
    seats: list[ImportedSeatJSON]


class ImportedGameDetailsJSON(TypedDict):
    game_id: Annotated[str | None, Keywords(format="uuid"), "Null for a game that is not stored."]
    duplicate: Annotated[bool, "It was stored before this import."]
    sheet: str | None
    line: int | None
    rounds: int
    scoring: Annotated[str | None, "Null where no method fits the scores."]


class ImportProblemJSON(TypedDict):
    level: Level
    code: ErrorCode
    message: str
    params: Params
    where: Annotated[str, "The next three, in words."]
    sheet: str | None
    line: int | None
    column: str | None


class ImportReportJSON(LayoutReportJSON):
    games: Annotated[list[ImportedGameJSON], "The first 1,000."]
    details: Annotated[list[ImportedGameDetailsJSON], "One for each of `games`."]
    problems: Annotated[list[ImportProblemJSON], "The first 1,000, errors first."]
    games_read: int
    duplicates: int
    created: int


class ImportJSON(TypedDict):
    id: UUID
    status: Annotated[str, known(Import.Status.values)]
    dry_run: bool
    league: Annotated[UUID | None, "The league that the games go into, if any."]
    progress: Annotated[int, "In percent."]
    report: Annotated[ImportReportJSON | None, "Null until it is done or refused."]
    created_at: datetime


def describe_import(job: Import) -> ImportJSON:
    return {
        "id": job.id,
        "status": job.status,
        "dry_run": job.dry_run,
        "league": job.league_id,
        "progress": job.progress,
        "report": _stored_report(job),
        "created_at": job.created_at,
    }


def _stored_report(job: Import) -> ImportReportJSON | None:
    if job.report is None:
        return None
    # The problems in a report that version 1.0.0 stored have no `params`.
    problems = [{"params": {}, **problem} for problem in job.report["problems"]]
    no_layout = describe_layout_report(None, Audience.API, preview=False)
    return cast(ImportReportJSON, {**no_layout, **job.report, "problems": problems})


def describe_report(
    outcome: Outcome, audience: Audience, most: int | None = None
) -> ImportReportJSON:
    """`most` cuts the lists short, but not the counts."""
    games = outcome.reading.games
    stored = outcome.already_stored or [None] * len(games)
    errors_first = sorted(outcome.reading.problems, key=lambda problem: problem.level != "error")
    return {
        **describe_layout_report(outcome.reading.layout, audience, preview=not outcome.created),
        "games": [_describe_game(game) for game in games[:most]],
        "problems": [describe_problem(problem, audience) for problem in errors_first[:most]],
        "details": [
            _describe_details(game, stored[index], outcome.created.get(index))
            for index, game in enumerate(games[:most])
        ],
        "games_read": len(games),
        "duplicates": len(stored) - stored.count(None),
        "created": len(outcome.created),
    }


def describe_problem(problem: Problem, audience: Audience) -> ImportProblemJSON:
    return {
        "level": problem.level,
        "code": problem.code,
        "message": problem.sentence.text(audience),
        "params": problem.sentence.params,
        "where": problem.where,
        "sheet": problem.sheet,
        "line": problem.line,
        "column": problem.column,
    }


def _describe_game(game: ReadGame) -> ImportedGameJSON:
    sheet, totals = game.sheet, game.sheet.totals()
    return {
        "played_on": sheet.played_on.isoformat() if sheet.played_on else None,
        "seats": [
            {"name": seat.name, "total": total, "place": place}
            for seat, total, place in zip(sheet.seats, totals, places(totals), strict=True)
        ],
    }


def _describe_details(
    game: ReadGame, stored: UUID | None, created: UUID | None
) -> ImportedGameDetailsJSON:
    rules, game_id = game.sheet.rules, stored or created
    return {
        "game_id": str(game_id) if game_id else None,
        "duplicate": stored is not None,
        "sheet": game.worksheet,
        "line": game.line,
        "rounds": game.sheet.rounds_scored(),
        "scoring": None if rules.scoring == WRITTEN else rules.scoring,
    }
