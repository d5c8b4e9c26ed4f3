"""An import from start to end, for the command and for uploads alike."""

from collections.abc import Callable, Iterator, Sequence

from django.db import connection, transaction

from games.codes import Code
from games.models import Import, ImportedGame, Kind
from games.records.checks import made_fault
from games.records.import_options import ReadOptions
from games.records.imports import names, verdicts
from games.records.imports.bulk import BulkInsert
from games.records.imports.correcting import correct_game
from games.records.imports.destinations import Destination
from games.records.imports.files import Content, LargeFile, looks_like_json, most_bytes_for
from games.records.imports.identities import identify_and_pair
from games.records.imports.json_records import read_records
from games.records.imports.outcome import Action, Comparison, Outcome, State
from games.records.imports.outlines import Outline
from games.records.imports.stored_games import games_of, stored_games
from games.records.imports.storing import store_games
from games.records.reading import MAX_BYTES, Problem, Progress, ReadGame, file_too_large
from games.records.sheets.layout import Layout
from games.records.sheets.reader import read_sheets
from games.sentences import Sentence
from players.roster import Roster

_NOTHING_SCORED = Sentence("No round of this game is scored. Fill it in, or take the game out.")
_READING_SHARE = 0.9
_COMPARED_QUICKLY = 10_000
_Effect = ImportedGame.Effect


def read_file(
    content: Content, options: ReadOptions, progress: Progress, remembered: Sequence[Layout] = ()
) -> Outcome:
    """The steps of an import that need no database."""
    start = content.start if isinstance(content, LargeFile) else content
    is_large = isinstance(content, LargeFile) or len(content) > MAX_BYTES
    if is_large and most_bytes_for(start) == MAX_BYTES:
        return Outcome.failed(Code.TOO_LARGE, file_too_large())

    def while_reading(share: float) -> None:
        progress(_READING_SHARE * share)

    if isinstance(content, LargeFile) or looks_like_json(content):
        reading = read_records(content, options, while_reading)
    else:
        reading = read_sheets(content, options, while_reading, remembered)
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


def store(
    outcome: Outcome,
    destination: Destination,
    progress: Progress,
    job: Import | None = None,
    approve: Callable[[Outcome], None] | None = None,
) -> None:
    """Add and correct the file's games: all of them, or none if there is an error.

    What is written is noted under `job`, for its undo. `approve` is given for a file that was
    previewed, and may add errors.
    """
    options = outcome.options
    with transaction.atomic():
        _allow_for_comparing(len(outcome.outlines))
        if Action.CORRECT in (options.changed, *options.choices.values()):
            # Games are locked before a club or a keeper, when it is not yet known which changed.
            sheets = games_of(destination.roster()).filter(kind=Kind.PAPER).order_by("id")
            list(sheets.select_for_update(no_key=True).values_list("id"))
        # This lock also keeps two imports of one file from both finding it new.
        roster = destination.lock()
        check(outcome, destination, roster)
        if approve is not None:
            approve(outcome)
        if outcome.reading.refused or outcome.comparison is None:
            return
        known = set(roster.names)
        to_add = outcome.indexes_to(Action.ADD)
        games = ((outcome.game(at), outcome.outlines[at].key) for at in to_add)
        ids = store_games(games, len(to_add), roster, progress)
        outcome.created = dict(zip(to_add, ids, strict=True))
        destination.count(outcome, roster)
        for at in outcome.indexes_to(Action.CORRECT):
            outcome.corrected[at] = correct_game(outcome, at, destination, roster)
        outcome.new_players = list(roster.names.keys() - known)
        _note_versions(outcome, outcome.comparison, job)
        destination.memory.learn_names(outcome, roster, job)
        destination.memory.learn_reading(
            outcome, outcome.comparison.source, job, was_previewed=approve is not None
        )


def _allow_for_comparing(games: int) -> None:
    """PostgreSQL ends a transaction that is idle for long, as this is while it compares."""
    if connection.vendor == "postgresql" and games > _COMPARED_QUICKLY:
        with connection.cursor() as cursor:
            cursor.execute("SET LOCAL idle_in_transaction_session_timeout = '5min'")


def _note_versions(outcome: Outcome, comparison: Comparison, job: Import | None) -> None:
    rows = BulkInsert(ImportedGame)
    for at, (outline, verdict) in enumerate(zip(outcome.outlines, outcome.verdicts, strict=True)):
        if (stored := verdict.stored) is None or at in outcome.created:
            game_id, effect, revision = outcome.created[at], _Effect.ADDED, 0
        elif at in outcome.corrected:
            game_id, effect, revision = stored.id, _Effect.CORRECTED, outcome.corrected[at]
        elif verdict.state == State.CHANGED:
            if str(at) not in outcome.options.choices or outline.key in stored.left_keys:
                continue
            game_id, effect, revision = stored.id, _Effect.LEFT, stored.revision
        else:
            is_noted = (stored.key, stored.source) == (outline.key, comparison.source)
            is_summary = stored.has_rounds and not outline.rounds and stored.source is not None
            if is_noted or is_summary or not stored.is_own or outline.record_id == stored.id:
                continue
            # A correction by hand that the file does not have must go on counting as one.
            is_behind = verdict.is_edited or outline.key == stored.key
            revision = stored.imported_revision if is_behind else stored.revision
            game_id, effect = stored.id, _Effect.SEEN
        rows.add(
            game_id=game_id,
            job_id=job and job.id,
            effect=effect.value,
            source=comparison.source,
            key=outline.key,
            revision=revision,
        )
    rows.flush()
