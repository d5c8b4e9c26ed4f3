"""Reading a file and comparing it with what is stored, for the command and for uploads."""

from collections.abc import Iterator, Sequence

from games.codes import Code
from games.records.checks import made_fault
from games.records.import_options import ReadOptions
from games.records.imports import names, verdicts
from games.records.imports.destinations import Destination
from games.records.imports.files import Content, LargeFile, looks_like_json, most_bytes_for
from games.records.imports.identities import identify_and_pair
from games.records.imports.json_records import read_records
from games.records.imports.outcome import Comparison, Outcome, State
from games.records.imports.outlines import Outline
from games.records.imports.stored_games import stored_games
from games.records.reading import MAX_BYTES, Problem, Progress, ReadGame, file_too_large
from games.records.sheets.layout import Layout
from games.records.sheets.reader import read_sheets
from games.sentences import Sentence
from players.roster import Roster

_NOTHING_SCORED = Sentence("No round of this game is scored. Fill it in, or take the game out.")
_READING_SHARE = 0.9


def read_file(
    content: Content,
    options: ReadOptions,
    progress: Progress,
    remembered: Sequence[Layout] = (),
    quick: bool = False,
) -> Outcome:
    """The steps of an import that need no database. For `quick`, see `read_sheets`."""
    start = content.start if isinstance(content, LargeFile) else content
    is_large = isinstance(content, LargeFile) or len(content) > MAX_BYTES
    if is_large and most_bytes_for(start) == MAX_BYTES:
        return Outcome.failed(Code.TOO_LARGE, file_too_large())

    def while_reading(share: float) -> None:
        progress(_READING_SHARE * share)

    if isinstance(content, LargeFile) or looks_like_json(content):
        reading = read_records(content, options, while_reading)
    else:
        reading = read_sheets(content, options, while_reading, remembered, quick)
    outlines, count = [], len(reading.games)
    for done, game in enumerate(reading.games, 1):
        outlines.append(Outline.of(game))
        # The replay of an online game has checked more than this does.
        if game.played is None:
            reading.problems += _problems_of(game)
        # Progress renews a worker's lease, so no long step may go without it.
        progress(_READING_SHARE + (1 - _READING_SHARE) * done / count)
    return Outcome(reading, options, outlines)


def _problems_of(game: ReadGame) -> Iterator[Problem]:
    if game.sheet.rounds and not game.sheet.rounds_scored():
        yield game.problem("error", Code.NOTHING_SCORED, _NOTHING_SCORED)
    for number in range(1, len(game.sheet.rounds) + 1):
        # Only a warning: made-or-missed is often noted loosely, and the written scores stand.
        if fault := made_fault(game.sheet, number):
            yield game.problem("warning", fault.code, fault.message)


def check_alone(outcome: Outcome) -> None:
    """Finish a dry run that has no database to compare with."""
    outcome.cast.match_as_given(outcome.options.same, None)
    _check_names(outcome, [])


def check(outcome: Outcome, destination: Destination, roster: Roster | None = None) -> None:
    """Compare the file with what is stored, and store nothing."""
    outcome.begin_comparison()
    roster = roster or destination.roster()
    remembered = {} if outcome.options.ignore_memory else destination.memory.matches(roster)
    stored = stored_games(roster) if outcome.outlines else []
    pairing = identify_and_pair(outcome, roster, remembered, stored)
    known_names = list(roster.names.values())
    _check_names(outcome, known_names)
    verdicts.judge(outcome, pairing)
    changed = [v.stored.id for v in outcome.verdicts if v.stored and v.state == State.CHANGED]
    verdicts.choose_actions(outcome, destination.locked_games(changed))
    outcome.reading.problems += verdicts.problems_of(outcome, pairing)
    shared = pairing.shared()
    missing = [game for game in pairing.unpaired() if game.source in shared]
    outcome.comparison = Comparison(known_names, missing)
    if shared:
        outcome.comparison.source = shared.most_common(1)[0][0]
    destination.check(outcome)


def _check_names(outcome: Outcome, known: Sequence[str]) -> None:
    problems = outcome.reading.problems
    if outcome.outlines:
        problems += outcome.cast.problems(outcome.options.same)
    problems += names.suggest_matches(outcome.cast, outcome.outlines, known)
