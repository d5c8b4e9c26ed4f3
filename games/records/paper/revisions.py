"""The one way to change a paper game: lock, check the revision, edit the sheet, store, tell."""

import hashlib
import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias
from uuid import UUID

from django.db import transaction

from games.events.log import EventLog
from games.models import EventType, Game, Kind, Revision, Seat, Status
from games.records import storage
from games.records.paper.parts import differences, parts_of, taken_back
from games.records.sheet import Ending, Sheet
from games.refusals import Conflict, Forbidden
from games.signals import result_changed
from games.tables import Table, lock_table
from players.models import Player

UNDO = "undo"
CANCEL = "cancel"


@dataclass(frozen=True)
class Change:
    """A request to change a game."""

    game_id: UUID
    author: Player
    revision: int
    """The revision that the author was looking at."""
    action: str
    content: Any = None
    """What was asked for. The same again, on the same revision, is a repeat."""
    reason: str = ""

    @property
    def fingerprint(self) -> str:
        request = json.dumps([self.action, self.content], sort_keys=True, default=str)
        return hashlib.sha256(request.encode()).hexdigest()


Edit: TypeAlias = Callable[[Sheet, Game], Sheet | None]
"""Changes the sheet, or returns another."""


def revise(change: Change, edit: Edit) -> None:
    """Apply a scorer's edit. A refusal changes nothing."""
    with transaction.atomic():
        revise_locked(lock_for_scorer(change.game_id, change.author), change, edit)


def revise_locked(table: Table, change: Change, edit: Edit) -> None:
    """For a caller who has locked the paper game, and knows that the author may edit it."""
    game = table.game
    if change.revision != game.revision:
        return _require_repeat(game, change)
    sheet = storage.load_sheet(table)
    if sheet.ending == Ending.CANCELLED and change.action not in (UNDO, CANCEL):
        raise Conflict("game_not_playing", "The game was cancelled. Undo that to change it.")
    before = parts_of(sheet)
    sheet = edit(sheet, game) or sheet
    if changes := differences(before, parts_of(sheet)):
        _commit(table, sheet, change, changes)
    return None


def undo(change: Change) -> None:
    """Take back the latest change that is still in force."""

    def take_back(sheet: Sheet, game: Game) -> Sheet:
        latest = game.revisions.filter(undone=False).exclude(action=UNDO).order_by("number").last()
        if latest is None:
            raise Conflict("nothing_to_undo", "There is nothing to undo.")
        latest.undone = True
        latest.save(update_fields=["undone"])
        return taken_back(sheet, latest.changes)

    revise(change, take_back)


def lock_for_scorer(game_id: UUID, player: Player) -> Table:
    table = lock_table(game_id)
    table.admit(player)
    if table.game.kind != Kind.PAPER:
        raise Conflict("not_a_paper_game", "A game that was played online cannot be edited.")
    if not table.may_edit(player):
        who = "its club's organisers" if table.game.club_id else "those who keep its score"
        raise Forbidden("not_scorer", f"Only {who} can change this game.")
    return table


def announce_end(log: EventLog, seats: list[Seat]) -> None:
    """Whatever leaves a game over ends with this event, after which its streams end."""
    if log.game.status == Status.FINISHED:
        totals, places = [seat.total for seat in seats], [seat.place for seat in seats]
        log.add(EventType.GAME_FINISHED, totals=totals, places=places)
    elif log.game.status == Status.CANCELLED:
        log.add(EventType.GAME_CANCELLED, reason="scorer")


def _require_repeat(game: Game, change: Change) -> None:
    earlier = game.revisions.filter(number=change.revision + 1, fingerprint=change.fingerprint)
    if not earlier.exists():
        raise Conflict(
            "stale_revision",
            f"The sheet is at revision {game.revision}, not {change.revision}: someone else has "
            "changed it. Look at it again.",
        )


def _commit(table: Table, sheet: Sheet, change: Change, changes: list[dict[str, Any]]) -> None:
    game, log = table.game, EventLog(table.game)
    was_over = game.status != Status.PLAYING
    vars(game).update(storage.game_values(sheet))
    if was_over != (game.status != Status.PLAYING):
        game.ended_at = None if was_over else log.now
    seats = _store_rows(table, sheet, changes)
    game.revision += 1
    Revision.objects.create(
        game=game,
        number=game.revision,
        author=change.author,
        at=log.now,
        action=change.action,
        reason=change.reason,
        changes=changes,
        fingerprint=change.fingerprint,
    )
    log.add(
        EventType.SHEET_CHANGED,
        revision=game.revision,
        action=change.action,
        totals=[seat.total for seat in seats],
    )
    announce_end(log, seats)
    log.write()
    game.save()
    result_changed.send(Game, game=game)


def _store_rows(table: Table, sheet: Sheet, changes: list[dict[str, Any]]) -> list[Seat]:
    game, parts = table.game, {change["part"] for change in changes}
    game.seats.filter(number__gte=len(sheet.seats)).delete()
    if "seat" in parts:
        # Two players may swap seats, and nobody can hold two even for a moment.
        game.seats.update(player=None)
    seats = []
    for number, values in enumerate(storage.seat_values(sheet)):
        seats.append(table.seats[number] if number < len(table.seats) else Seat(game=game))
        vars(seats[-1]).update(values)
        seats[-1].save()
    seat_ids = [seat.id for seat in seats]
    written = set(range(1, len(sheet.rounds) + 1))
    changed = {change["number"] for change in changes if change["part"] == "round"}
    if "rules" in parts:
        changed |= written
    game.rounds.filter(number__in=changed).delete()
    storage.add_rounds(game, sheet, changed & written, seat_ids)
    if "adjustments" in parts:
        game.adjustments.all().delete()
        storage.add_adjustments(game, sheet, seat_ids)
    return seats
