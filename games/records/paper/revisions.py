"""The one way to change a paper game: lock it, check the revision, edit, store and announce."""

import hashlib
import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, TypeAlias
from uuid import UUID

from django.db import transaction

from games.codes import Code
from games.events.endings import finished_event
from games.events.log import EventLog
from games.models import Action, EventType, Game, Kind, Revision, Seat, Status
from games.records import storage
from games.records.paper import history_limit
from games.records.paper.naming import respell
from games.records.paper.parts import (
    PartChangeJSON,
    differences,
    parts_of,
    taken_back,
    with_capitals,
)
from games.records.sheet import Ending, Sheet
from games.refusals import Conflict, Forbidden
from games.sentences import Sentence
from games.signals import result_changed
from games.tables import Table, lock_table
from players.models import Player


@dataclass(frozen=True)
class Change:
    """A request to change a game."""

    game_id: UUID
    author: Player
    revision: int
    """The revision that the author was looking at."""
    action: Action
    content: Any = None
    """What was asked for. A request with the same content and revision is a retry."""
    reason: str = ""
    respellings: list[PartChangeJSON] = field(default_factory=list)
    """The edit adds these, because a sheet's parts hold no names."""

    @property
    def fingerprint(self) -> str:
        request = json.dumps([self.action, self.content], sort_keys=True, default=str)
        return hashlib.sha256(request.encode()).hexdigest()


Edit: TypeAlias = Callable[[Sheet, Game], Sheet | None]
"""Changes the sheet, or returns another."""


def revise(change: Change, edit: Edit) -> None:
    """Apply a scorer's edit. A refusal changes nothing."""
    with transaction.atomic():
        revise_locked(lock_for_scorer(change.game_id, change.author), change, edit, limited=True)


def revise_locked(
    table: Table, change: Change, edit: Edit, *, reopens: bool = False, limited: bool = False
) -> None:
    """For a caller who has locked the paper game, and knows that the author may edit it.

    `reopens` says that the edit sets the game's ending, and so may be made to a cancelled game.
    `limited` refuses it if the history is full. Organisers and imports are not held to that, nor is
    an undo, of which there can be only one for each change.
    """
    game = table.game
    if change.revision != game.revision:
        return _require_repeat(game, change)
    sheet = storage.load_sheet(table)
    reopens |= change.action in (Action.UNDO, Action.CANCEL)
    if sheet.ending == Ending.CANCELLED and not reopens:
        message = Sentence("The game was cancelled. Undo that to change it.", status=game.status)
        raise Conflict(Code.GAME_NOT_PLAYING, message)
    before = parts_of(sheet)
    sheet = edit(sheet, game) or sheet
    changes = differences(before, parts_of(sheet)) + change.respellings
    if changes or change.action == Action.UNDO:
        size = history_limit.size_with(game, changes)
        if limited and change.action != Action.UNDO:
            history_limit.require_room(size, changes)
        _commit(table, sheet, change, changes, size)
    return None


def take_back_latest(sheet: Sheet, game: Game, author: Player) -> Sheet:
    """The edit that undoes the latest change that is still in force."""
    in_force = game.revisions.filter(undone=False).exclude(action=Action.UNDO)
    if (latest := in_force.order_by("number").last()) is None:
        raise Conflict(Code.NOTHING_TO_UNDO, Sentence("There is nothing to undo."))
    latest.undone = True
    latest.save(update_fields=["undone"])
    for change in reversed(latest.changes):
        if change["part"] == "capitals":
            seat = sheet.seats[change["number"]]
            name = with_capitals(seat.name, change["before"])
            if seat.player_id is not None:
                respell(game, author, seat.player_id, name)
    earlier = taken_back(sheet, latest.changes)
    if len({seat.player_id for seat in earlier.seats}) < len(earlier.seats):
        message = Sentence("Undoing that would seat one person twice: two names are now theirs.")
        raise Conflict(Code.DUPLICATE_NAME, message)
    return earlier


def lock_for_scorer(game_id: UUID, player: Player) -> Table:
    table = lock_table(game_id)
    table.admit(player)
    require_scorer(table, player)
    return table


def require_paper(game: Game) -> None:
    if game.kind != Kind.PAPER:
        message = Sentence("A game that was played online cannot be edited.")
        raise Conflict(Code.NOT_A_PAPER_GAME, message)


def require_scorer(table: Table, player: Player) -> None:
    require_paper(table.game)
    if not table.may_edit(player):
        if table.game.club_id and not table.is_open_to_scorers():
            message = Sentence(
                "Only its club's organisers can change this game. Its scorers can until a day "
                "after its end, unless it is disputed or voided."
            )
        else:
            message = Sentence("Only those who keep its score can change this game.")
        raise Forbidden(Code.NOT_SCORER, message)


def log_sheet_change(log: EventLog, action: str, seats: Iterable[Seat]) -> None:
    log.add(
        {
            "type": EventType.SHEET_CHANGED,
            "revision": log.game.revision,
            "action": action,
            "totals": [seat.total for seat in seats],
        }
    )


def announce_end(log: EventLog, seats: list[Seat]) -> None:
    """If the game is over, add the event that says so. Streams close after it."""
    if log.game.status == Status.FINISHED:
        log.add(finished_event(Table(log.game, seats)))
    elif log.game.status == Status.CANCELLED:
        log.add({"type": EventType.GAME_CANCELLED, "reason": "scorer"})


def has_landed(change: Change) -> bool:
    return Revision.objects.filter(
        game=change.game_id, number=change.revision + 1, fingerprint=change.fingerprint
    ).exists()


def _require_repeat(game: Game, change: Change) -> None:
    if not has_landed(change):
        message = Sentence(
            "The sheet is at revision %(current)s, not %(given)s: someone else has changed it. "
            "Look at it again.",
            current=game.revision,
            given=change.revision,
        )
        raise Conflict(Code.STALE_REVISION, message)


def _commit(
    table: Table, sheet: Sheet, change: Change, changes: list[PartChangeJSON], history_size: int
) -> None:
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
        history_size=history_size,
    )
    log_sheet_change(log, change.action, seats)
    announce_end(log, seats)
    log.write()
    game.save()
    result_changed.send(Game, game=game)


def _store_rows(table: Table, sheet: Sheet, changes: list[PartChangeJSON]) -> list[Seat]:
    game, parts = table.game, {change["part"] for change in changes}
    game.seats.filter(number__gte=len(sheet.seats)).delete()
    if "seat" in parts:
        # Players may swap seats, so empty them first or the unique constraint would fail midway.
        game.seats.update(player=None)
    seats = []
    for number, values in enumerate(storage.seat_values(sheet)):
        seats.append(table.seats[number] if number < len(table.seats) else Seat(game=game))
        vars(seats[-1]).update(values)
        seats[-1].save()
    seat_ids = [seat.id for seat in seats]
    written = set(range(1, len(sheet.rounds) + 1))
    changed = {change["number"] or 0 for change in changes if change["part"] == "round"}
    if "rules" in parts:
        changed |= written
    game.rounds.filter(number__in=changed).delete()
    storage.add_rounds(game, sheet, changed & written, seat_ids)
    if "adjustments" in parts:
        game.adjustments.all().delete()
        storage.add_adjustments(game, sheet, seat_ids)
    return seats
