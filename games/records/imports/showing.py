"""Storing a file: compare it, write it as a hidden batch, and show that in one short step.

No lock is held while comparing or between the steps. Instead, the last step checks that nothing
which the comparison depends on has changed. If it has, the file is compared again, and written
again only if that decides otherwise.
"""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from copy import copy
from dataclasses import dataclass
from functools import partial

from django.db import DatabaseError, IntegrityError

from games.codes import Code
from games.models import Import
from games.records.imports import batches, correcting, importer, plans
from games.records.imports.destinations import Destination
from games.records.imports.outcome import Outcome
from games.records.imports.reports import report_to_store
from games.records.imports.staging import Staged
from games.records.reading import Progress
from games.refusals import Conflict, Missing
from games.sentences import Sentence
from games.tables import lock_games
from players.models import Batch
from players.roster import Roster
from players.steps import short_step

logger = logging.getLogger(__name__)

MOST_COMPARISONS = 8
_KEPT_CHANGING = Sentence(
    "The names or the stored games kept changing meanwhile, so nothing was imported. Try again."
)


@dataclass
class Storing:
    outcome: Outcome
    job: Import
    open_destination: Callable[[], Destination]
    """Called before each comparison, because the sender may be another by then."""
    progress: Progress
    update_job: Callable[..., None]
    """Stores values in the job's row. It raises if the job is no longer this worker's."""

    def __post_init__(self) -> None:
        self._staged: Staged | None = None
        self._decisions: object = None

    def store(self) -> Batch | None:
        """Show all of the file, or nothing if it has an error. Follow with `finishing.finish`."""
        try:
            for _ in range(MOST_COMPARISONS):
                try:
                    return self._compare_and_store()
                except batches.Overtaken:
                    continue
                except IntegrityError:
                    # A name, season or game that the rows refer to was deleted since.
                    logger.warning("import=%s lost a row that it needs", self.job.id)
                    self._abandon()
            raise Conflict(Code.STALE_PREVIEW, _KEPT_CHANGING)
        finally:
            # If the database is away, the batch's lease runs out instead.
            with suppress(DatabaseError):
                self._abandon()

    def _compare_and_store(self) -> Batch | None:
        outcome, destination = self.outcome, self.open_destination()
        if self._staged is not None:
            try:
                batches.renew(self._staged.batch, batches.COMPARING_LEASE)
            except batches.Overtaken:
                self._abandon()
        number, version = batches.latest_number(destination), destination.version()
        roster, placing = destination.roster(), destination.placing()
        with _unless_a_game_goes():
            importer.check(outcome, destination, roster)
        if self.job.plan is not None:
            plans.hold_to(self.job.plan, outcome)
        if outcome.reading.refused:
            # The error may come of reading the names before another import, and the games after.
            if batches.latest_number(destination) != number:
                raise batches.Overtaken
            return None
        decisions = destination.scope, placing, _decisions_in(outcome)
        if self._staged is None or decisions != self._decisions:
            self._staged = self._stage(destination, roster)
            self._decisions = decisions
        self._show(self._staged, destination, number, version)
        batch, self._staged = self._staged.batch, None
        return batch

    def _stage(self, destination: Destination, roster: Roster) -> Staged:
        self._abandon()
        self._decisions = None
        batch = batches.open_batch(destination)
        self._staged = staged = Staged(self.outcome, destination, roster, self.job, batch)
        self.update_job(batch=batch)
        with _unless_a_game_goes():
            staged.write(self.progress)
        return staged

    def _show(self, staged: Staged, destination: Destination, number: int, version: object) -> None:
        # A copy, whose new state is forgotten if the step is rolled back.
        outcome, batch = self.outcome, copy(staged.batch)
        staged.note_in(outcome)
        report = report_to_store(outcome, preview=False)
        corrections = list(correcting.pending(batch)[: correcting.WITH_THE_REST])
        learn = partial(destination.memory.learn_reading, was_previewed=self.job.plan is not None)
        with short_step():
            lock_games([each.game_id for each in corrections])
            destination.lock()
            # A large file takes long enough for an organiser to lose the role.
            destination.require_right()
            if destination.version() != version:
                raise batches.Overtaken
            correcting.require_up_to_date(batch)
            batches.show(batch, destination, number)
            staged.write_the_rest()
            for correction in corrections:
                correcting.correct(correction, destination)
            learn(outcome, staged.source, self.job)
            # From here on the batch says what is left to do, so the job's lease is ended.
            self.update_job(
                status=Import.Status.STORING,
                report=report,
                plan=None,
                has_file=False,
                wake_at=None,
                discard_at=None,
                run=self.job.run + 1,
                revision=self.job.revision + 1,
            )
        staged.batch = batch

    def _abandon(self) -> None:
        if self._staged is not None:
            batch, self._staged = self._staged.batch, None
            self.outcome.created, self.outcome.corrected = {}, []
            batches.abandon(Batch.objects.filter(id=batch.id))


@contextmanager
def _unless_a_game_goes() -> Iterator[None]:
    """A stored game may be deleted between its listing and the reading of its sheet."""
    try:
        yield
    except Missing:
        raise batches.Overtaken from None


def _decisions_in(outcome: Outcome) -> object:
    """All of a comparison that goes into a batch's rows."""
    games = [
        (each.state, each.action, each.is_edited, game and (game.id, game.revision, game.key))
        for each in outcome.verdicts
        for game in [each.stored]
    ]
    return games, outcome.cast.people, outcome.cast.matched_by
