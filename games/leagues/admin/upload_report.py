"""An import's report, arranged for the admin's page."""

from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from games.codes import Code
from games.leagues.admin.upload_forms import SHOWN
from games.records.import_options import IMPORT_OPTIONS
from games.records.imports.outcome import Action, State
from games.records.imports.report_shapes import (
    ImportedGameDetailsJSON,
    ImportedGameJSON,
    ImportProblemJSON,
    ImportReportJSON,
)
from games.records.imports.verdicts import caution_sentence
from games.records.sheet import WRITTEN
from games.records.sheets.fitting import scoring_term
from games.sentences import Audience
from players.folding import fold

# The form on the same page can mend these, or they need only another look.
_NOT_BLOCKING = {Code.TOO_MANY_MEMBERS, Code.DUPLICATE_NAME, Code.LEFT_CLUB, Code.STALE_PREVIEW}


class Row(NamedTuple):
    game: ImportedGameJSON
    details: ImportedGameDetailsJSON

    @property
    def scoring(self) -> str:
        return _(scoring_term(self.details["scoring"] or WRITTEN).label)

    @property
    def winners(self) -> list[str]:
        return [seat["name"] for seat in self.game["seats"] if seat["place"] == 1]

    @property
    def differs_only_in_rounds(self) -> bool:
        def result(game: ImportedGameJSON) -> object:
            return game["played_on"], {fold(seat["name"]): seat["total"] for seat in game["seats"]}

        stored = self.details["stored"]
        return stored is not None and result(stored) == result(self.game)

    @property
    def action(self) -> str:
        done = {Action.CORRECT: _("corrected"), Action.LEAVE: _("left"), Action.ADD: _("added")}
        return done[Action(self.details["action"])]

    @property
    def caution(self) -> str:
        caution = self.details["caution"]
        return caution_sentence(caution).text(Audience.SCREEN) if caution else ""


def rows_in(report: ImportReportJSON, state: State) -> list[Row]:
    games = report["games"] + report["more_games"]
    rows = map(Row, games, report["details"] + report["more_details"])
    return [row for row in rows if row.details["state"] == state][:SHOWN]


def is_blocked(report: ImportReportJSON) -> bool:
    errors = {problem["code"] for problem in report["problems"] if problem["level"] == "error"}
    return bool(errors - _NOT_BLOCKING or not report["games_read"])


def report_context(report: ImportReportJSON) -> dict[str, Any]:
    problems = [problem for problem in report["problems"] if not _is_asked_about(problem)]
    return {
        "report": report,
        "blocked": is_blocked(report),
        "remembered": [_(IMPORT_OPTIONS[name].label) for name in report["remembered_options"]],
        "new_rows": rows_in(report, State.NEW),
        "unchanged_rows": rows_in(report, State.UNCHANGED),
        "missing_games": report["missing_games"][:SHOWN],
        "problems": problems[:SHOWN],
        "more_problems": len(problems[SHOWN:]),
    }


def _is_asked_about(problem: ImportProblemJSON) -> bool:
    """The page has a question for each doubtful name and each changed game."""
    is_about_a_name = problem["code"] in (Code.SIMILAR_NAME, Code.RECOGNISED_NAME)
    is_about_a_game = problem["code"] in (Code.SIMILAR_GAME, Code.STORED_DIFFERENTLY)
    is_a_change = is_about_a_game and "index" in problem["params"]
    return problem["level"] == "warning" and (is_about_a_name or is_a_change)
