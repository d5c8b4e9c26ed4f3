"""Writing what a comparison has decided as the hidden rows of a batch, in short steps."""

from collections.abc import Callable, Iterator
from datetime import timedelta
from typing import Any
from uuid import UUID

from django.utils import timezone

from games.models import Import, ImportedGame, PendingCorrection, RememberedName
from games.records.imports import batches
from games.records.imports.bulk import BulkInsert
from games.records.imports.destinations import Destination
from games.records.imports.outcome import Action, Outcome, State
from games.records.imports.storing import GameRows
from games.records.paper.parts import differences, parts_of
from games.records.reading import Progress
from players.models import Batch, Membership
from players.roster import Roster
from players.steps import ROWS_AT_ONCE

ROWS_A_STEP = 2000
"""These are inserted without models, which is quick."""
_GAMES_SHARE = 0.9
_Effect = ImportedGame.Effect


class Staged:
    """A batch, and the little that cannot be hidden and so waits for the step that shows it."""

    def __init__(
        self, outcome: Outcome, destination: Destination, roster: Roster, job: Import, batch: Batch
    ) -> None:
        assert outcome.comparison is not None
        self._outcome, self._destination, self._roster = outcome, destination, roster
        self._job, self.batch, self.source = job, batch, outcome.comparison.source
        self._games = GameRows(roster, batch.id)
        self._created: dict[int, UUID] = {}
        self._members: list[Membership] = []
        self._their_names: list[RememberedName] = []
        self._count: Callable[[], None] = lambda: None

    def write(self, progress: Progress) -> None:
        for write, share in self._steps():
            progress(share)
            with batches.step(self.batch, self._destination):
                write()

    def note_in(self, outcome: Outcome) -> None:
        outcome.created, outcome.corrected = self._created, outcome.indexes_to(Action.CORRECT)

    def write_the_rest(self) -> None:
        """A hidden member would keep the name from everyone else, because it is unique."""
        if self._roster.club is not None:
            self._roster.club.require_room_for(len(self._members))
        Membership.objects.bulk_create(self._members, batch_size=ROWS_AT_ONCE)
        RememberedName.objects.bulk_create(self._their_names, batch_size=ROWS_AT_ONCE)
        self._count()

    def _steps(self) -> Iterator[tuple[Callable[[], None], float]]:
        """Each is prepared here, without a lock."""
        yield from self._add_games()
        self.note_in(self._outcome)
        for rows in self._destination.results(self._outcome):
            yield rows.flush, _GAMES_SHARE
        for table, values in (
            (BulkInsert(PendingCorrection), self._corrections()),
            (BulkInsert(ImportedGame), self._versions()),
            (BulkInsert(RememberedName), self._names()),
        ):
            for each in values:
                table.add(batch_id=self.batch.id, **each)
                if len(table.rows) >= ROWS_AT_ONCE:
                    yield table.flush, _GAMES_SHARE
            # The players that corrections have added.
            if self._games:
                yield self._games.flush, _GAMES_SHARE
            if table.rows:
                yield table.flush, _GAMES_SHARE
        self._count = self._destination.counting(self._outcome, self._roster)

    def _add_games(self) -> Iterator[tuple[Callable[[], None], float]]:
        outcome, now = self._outcome, timezone.now()
        to_add = outcome.indexes_to(Action.ADD)
        for done, at in enumerate(to_add, 1):
            # A microsecond apart, which keeps the order of the file.
            created_at = now - timedelta(microseconds=len(to_add) - done)
            key = outcome.outlines[at].key
            self._created[at] = self._games.add_game(outcome.game(at), key, created_at)
            if done == len(to_add) or len(self._games) >= ROWS_A_STEP:
                yield self._games.flush, _GAMES_SHARE * done / len(to_add)

    def _corrections(self) -> Iterator[dict[str, Any]]:
        outcome = self._outcome
        for at in outcome.corrected:
            stored, sheet = outcome.verdicts[at].stored, outcome.game(at).sheet
            assert stored is not None
            current = stored.sheet()
            for seat in sheet.seats:
                seat.player_id = seat.player_id or self._games.player_id(seat.name)
            sheet.played_on = outcome.date_to_store(at)
            sheet.start_time = sheet.start_time or current.start_time
            yield {
                "game_id": stored.id,
                "index": at,
                "revision": stored.revision,
                "changes": differences(parts_of(sheet), parts_of(current)),
                "source": self.source,
                "key": outcome.outlines[at].key,
            }

    def _versions(self) -> Iterator[dict[str, Any]]:
        """A correction notes its own."""
        outcome = self._outcome
        for at, (outline, verdict) in enumerate(
            zip(outcome.outlines, outcome.verdicts, strict=True)
        ):
            if (stored := verdict.stored) is None or at in outcome.created:
                game_id, effect, revision = outcome.created[at], _Effect.ADDED, 0
            elif verdict.action == Action.CORRECT:
                continue
            elif verdict.state == State.CHANGED:
                if str(at) not in outcome.options.choices or outline.key in stored.left_keys:
                    continue
                game_id, effect, revision = stored.id, _Effect.LEFT, stored.revision
            else:
                is_noted = (stored.key, stored.source) == (outline.key, self.source)
                is_summary = stored.has_rounds and not outline.rounds and stored.source is not None
                if is_noted or is_summary or not stored.is_own or outline.record_id == stored.id:
                    continue
                # A correction by hand that the file does not have must go on counting as one.
                is_behind = verdict.is_edited or outline.key == stored.key
                revision = stored.imported_revision if is_behind else stored.revision
                game_id, effect = stored.id, _Effect.SEEN
            yield {
                "game_id": game_id,
                "job_id": self._job.id,
                "effect": effect.value,
                "source": self.source,
                "key": outline.key,
                "revision": revision,
            }

    def _names(self) -> Iterator[dict[str, Any]]:
        members: dict[UUID, UUID] = {}
        if (club := self._roster.club) is not None:
            new = self._games.new_players
            self._members = [Membership(club=club, player=each, name=each.name) for each in new]
            members = dict(club.memberships.values_list("player", "id"))
        to_come = {member.player_id: member.id for member in self._members}
        their_ids, memory = set(to_come.values()), self._destination.memory
        for name in memory.names_to_learn(self._outcome, self._roster, members | to_come):
            name.job_id = self._job.id
            if name.member_id in their_ids:
                name.batch = self.batch
                self._their_names.append(name)
            else:
                yield {field: getattr(name, field) for field in _NAME_FIELDS}


_NAME_FIELDS = ("owner_id", "league_id", "job_id", "written", "member_id", "player_id", "overrules")
