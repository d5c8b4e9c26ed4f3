"""An import and its report as JSON."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from datetime import date
from typing import Any, cast

from django.db.models import F, QuerySet

from games import stored_sentences
from games.codes import Code
from games.models import Import
from games.records.imports.option_texts import as_typed
from games.records.imports.outcome import Action, Outcome, State
from games.records.imports.report_shapes import (
    ImportBasicsJSON,
    ImportedGameDetailsJSON,
    ImportedGameJSON,
    ImportJSON,
    ImportProblemJSON,
    ImportReportJSON,
    ImportSummaryJSON,
    MatchedNameJSON,
    NewNameJSON,
)
from games.records.imports.stored_games import StoredGame
from games.records.imports.text import storable
from games.records.reading import Problem, Reading, place_in_words
from games.records.sheets.layout_report import describe_layout_report
from games.rules import places
from games.sentences import Audience, Sentence
from players.folding import fold

REPORTED = 1000
_COUNTS = ("games_read", "created", "corrected")
# The lists of a report whose wording depends on its reader, and the field that holds the words.
_WORDED = {"problems": "message", "other_layouts": "description"}


def describe_import(job: Import, audience: Audience) -> ImportJSON:
    report = stored_report(job, audience)
    return {**_describe_basics(job), "options": as_typed(job.options), "report": report}


def summaries(jobs: QuerySet[Import]) -> QuerySet[Import]:
    """For `describe_summary`, without loading the reports."""
    from_report = {name: F(f"report__{name}") for name in _COUNTS}
    return jobs.defer("report", "plan", "options", "new_players").annotate(**from_report)


def describe_summary(job: Import) -> ImportSummaryJSON:
    games_read, created, corrected = (getattr(job, name) or 0 for name in _COUNTS)
    basics = _describe_basics(job)
    return {**basics, "games_read": games_read, "created": created, "corrected": corrected}


def _describe_basics(job: Import) -> ImportBasicsJSON:
    return {
        "id": job.id,
        "status": job.status,
        "dry_run": job.dry_run,
        "league": job.league_id,
        "progress": job.progress,
        "created_at": job.created_at,
        "file_name": job.file_name,
        "revision": job.revision,
        "can_confirm": job.can_confirm,
        "can_undo": job.can_undo,
    }


def report_to_store(outcome: Outcome, *, preview: bool) -> dict[str, Any]:
    """Its sentences are stored as such, and become text for each reader."""
    report: dict[str, Any] = {**describe_report(outcome, Audience.API, REPORTED, preview=preview)}
    layout = outcome.reading.layout
    sentences = {
        "problems": [problem.sentence for problem in _listed_problems(outcome, REPORTED)],
        "other_layouts": [description for description, _ in layout.others] if layout else [],
    }
    for name, field in _WORDED.items():
        for entry, sentence in zip(report[name], sentences[name], strict=True):
            entry |= _wording_to_store(field, sentence)
    return report


def _wording_to_store(field: str, sentence: Sentence) -> dict[str, Any]:
    usual, on_screen = (
        storable(stored_sentences.stored(sentence, each))
        for each in (Audience.API, Audience.SCREEN)
    )
    return {field: usual} if on_screen == usual else {field: usual, "on_screen": on_screen}


def without_corrections(kept: Any, skipped: Collection[int], warning: Problem) -> dict[str, Any]:
    """A stored report, after the games with these indexes could not be corrected after all."""
    report = dict(kept)
    for details in (*report["details"], *report["more_details"]):
        if details["index"] in skipped:
            details["action"] = Action.LEAVE.value
    (problem,) = report_to_store(Outcome(Reading([], [warning])), preview=False)["problems"]
    report["problems"] = [problem, *report["problems"]][:REPORTED]
    report["corrected"] -= len(skipped)
    return report


def stored_report(job: Import, audience: Audience) -> ImportReportJSON | None:
    if job.report is None or job.is_under_way:
        return None
    return cast(ImportReportJSON, in_words(_with_later_fields(job.report), audience))


def in_words(kept: Mapping[str, Any], audience: Audience) -> dict[str, Any]:
    """A stored report in the active language."""
    report = dict(kept)
    for name in _WORDED.keys() & report.keys():
        field, report[name] = _WORDED[name], [dict(entry) for entry in report[name]]
        for entry in report[name]:
            on_screen = entry.pop("on_screen", entry[field])
            sentence = stored_sentences.restored(
                on_screen if audience is Audience.SCREEN else entry[field]
            )
            entry[field] = sentence.text(audience)
    for problem in report["problems"]:
        problem["where"] = place_in_words(problem["sheet"], problem["line"], problem["column"])
    return report


def _with_later_fields(stored: Mapping[str, Any]) -> dict[str, Any]:
    """A report that version 1.0.0 stored has only some of today's fields."""
    report: dict[str, Any] = {**describe_report(Outcome(Reading()), Audience.API)}
    report["new"], report["unchanged"] = (
        stored["games_read"] - stored["duplicates"],
        stored["duplicates"],
    )
    report |= stored
    report["problems"] = [{"params": {}, **problem} for problem in stored["problems"]]
    report["details"] = [
        {
            "index": index,
            "state": (State.UNCHANGED if details["duplicate"] else State.NEW).value,
            "action": (Action.LEAVE if details["duplicate"] else Action.ADD).value,
            "caution": None,
            "stored": None,
            **details,
        }
        for index, details in enumerate(stored["details"])
    ]
    return report


def describe_report(
    outcome: Outcome, audience: Audience, most: int | None = None, *, preview: bool = False
) -> ImportReportJSON:
    """`most` cuts the lists short, but not the counts."""
    verdicts, comparison = outcome.verdicts, outcome.comparison
    first = range(len(verdicts))[:most]
    later = range(len(first), len(verdicts))
    more = [
        at for state in (State.CHANGED, State.NEW) for at in later if verdicts[at].state == state
    ]
    missing = comparison.missing if comparison else []
    known_names = comparison.known_names if comparison and preview else []
    states = Counter(verdict.state for verdict in verdicts)
    report: ImportReportJSON = {
        **describe_layout_report(outcome.reading.layout, audience, preview=preview),
        "games": [_describe_game(outcome, at) for at in first],
        "details": [_describe_details(outcome, at) for at in first],
        "more_games": [_describe_game(outcome, at) for at in more[:most]],
        "more_details": [_describe_details(outcome, at) for at in more[:most]],
        "missing_games": [
            {**_describe_stored(game), "game_id": str(game.id)} for game in missing[:most]
        ],
        "problems": _describe_problems(outcome, audience, most),
        "new_names": _new_names(outcome)[:most],
        "matched_names": _matched_names(outcome)[:most],
        "known_names": sorted(known_names, key=fold)[:most],
        "remembered_options": outcome.remembered_options,
        "games_read": len(verdicts),
        "duplicates": sum(verdict.action != Action.ADD for verdict in verdicts),
        "new": states[State.NEW],
        "unchanged": states[State.UNCHANGED],
        "changed": states[State.CHANGED],
        "missing": len(missing),
        "created": len(outcome.created),
        "corrected": len(outcome.corrected),
    }
    return cast(ImportReportJSON, storable(report))


def _listed_problems(outcome: Outcome, most: int | None) -> list[Problem]:
    def rank(problem: Problem) -> tuple[bool, bool]:
        return problem.level != "error", problem.code != Code.SIMILAR_GAME

    problems = sorted(outcome.reading.problems, key=lambda problem: problem.level != "error")
    if most is not None and len(problems) > most:
        problems = sorted(problems, key=rank)[:most]
    return problems


def _describe_problems(
    outcome: Outcome, audience: Audience, most: int | None
) -> list[ImportProblemJSON]:
    return [
        {
            "level": problem.level,
            "code": problem.code,
            "message": problem.sentence.text(audience),
            "params": problem.sentence.params,
            "where": problem.where,
            "sheet": problem.sheet,
            "line": problem.line,
            "column": problem.column,
        }
        for problem in _listed_problems(outcome, most)
    ]


def _describe_game(outcome: Outcome, index: int) -> ImportedGameJSON:
    outline, people = outcome.outlines[index], outcome.cast
    names, totals = list(map(people.shown, outline.names)), list(outline.totals)
    if len(result := people.result(outline)) < len(names):
        first_names = {people[name].key: people.shown(name) for name in reversed(outline.names)}
        names, totals = [first_names[key] for key in result], list(result.values())
    return _describe_result(outline.played_on, names, totals)


def _describe_stored(game: StoredGame) -> ImportedGameJSON:
    names = (person.name for person in game.people)
    return _describe_result(game.played_on, names, list(game.totals))


def _describe_result(day: date | None, names: Iterable[str], totals: list[int]) -> ImportedGameJSON:
    return {
        "played_on": day.isoformat() if day else None,
        "seats": [
            {"name": name, "total": total, "place": place}
            for name, total, place in zip(names, totals, places(totals), strict=True)
        ],
    }


def _describe_details(outcome: Outcome, index: int) -> ImportedGameDetailsJSON:
    outline, verdict = outcome.outlines[index], outcome.verdicts[index]
    stored = verdict.stored
    game_id = outcome.created.get(index) or (stored and stored.id)
    return {
        "game_id": str(game_id) if game_id else None,
        "duplicate": verdict.action != Action.ADD,
        "sheet": outline.worksheet,
        "line": outline.line,
        "rounds": outline.rounds,
        "scoring": outline.scoring,
        "index": index,
        "state": verdict.state.value,
        "action": verdict.action.value,
        "caution": verdict.caution and verdict.caution.value,
        "stored": _describe_stored(stored) if stored and verdict.state == State.CHANGED else None,
    }


def _new_names(outcome: Outcome) -> list[NewNameJSON]:
    """Of the games that may get stored, whatever has been chosen for the changed ones so far."""
    people = outcome.cast
    keys = {
        people.folded[name]
        for outline, verdict in zip(outcome.outlines, outcome.verdicts, strict=True)
        if verdict.state != State.UNCHANGED
        for name in outline.names_of_people
        if people[name].player_id is None and people[name].key == people.folded[name]
    }
    return [
        {"name": people.spellings[key], "suggestion": people.suggestions.get(key)}
        for key in sorted(keys, key=lambda key: (key not in people.suggestions, key))
    ]


def _matched_names(outcome: Outcome) -> list[MatchedNameJSON]:
    people = outcome.cast
    return [
        {"name": people.spellings[key], "player": person.name, "source": matched_by.value}
        for key, matched_by in sorted(people.matched_by.items())
        if (person := people.people[key]).player_id or person.key != key
    ]
