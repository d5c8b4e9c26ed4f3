"""Saving the changes that a phone has queued: in order, and each only once."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from uuid import UUID

from django.db import transaction

from games.models import Action, Game, SavedChange
from games.records.paper.cells import Cell, write_cells
from games.records.paper.naming import SheetPeople
from games.records.paper.revisions import Change, require_scorer, revise_locked
from games.records.sheet import MAX_PLAYERS, Ending, Sheet
from games.refusals import Refusal
from games.tables import Table, lock_table
from players.models import Player
from players.steps import short_step

MOST_CHANGES = 50
# Enough to write a whole sheet of the usual size in one change.
MOST_CELLS = 2000
# Each can add a player, with the game locked. This lets every seat be named twice.
MOST_NAMES = 2 * MAX_PLAYERS


@dataclass(frozen=True)
class QueuedChange:
    id: UUID
    cells: Sequence[Cell]
    hook_broken: bool = False
    undo: bool = False
    reverses: UUID | None = None
    reason: str = ""


@dataclass
class Outcome:
    saved: list[UUID] = field(default_factory=list)
    refused: tuple[UUID, Refusal] | None = None
    """The change at which the batch stopped."""


def save_changes(game_id: UUID, author: Player, changes: Sequence[QueuedChange]) -> Outcome:
    """Stop at the first refusal, because what was entered later may rest on that change."""
    outcome = Outcome()
    # A long queue lets other writers in between its changes. A single change waits for no job.
    step = short_step if len(changes) > 1 else transaction.atomic
    for queued in changes:
        with step():
            table = lock_table(game_id)
            table.admit(author)
            if not SavedChange.objects.filter(game=game_id, change_id=queued.id).exists():
                require_scorer(table, author)
                try:
                    _save(table, author, queued)
                except Refusal as refusal:
                    transaction.set_rollback(True)
                    outcome.refused = queued.id, refusal
                    break
        outcome.saved.append(queued.id)
    return outcome


def _save(table: Table, author: Player, queued: QueuedChange) -> None:
    game = table.game
    action = _action_of(queued, len(table.seats))
    change = Change(game.id, author, game.revision, action, queued.id, queued.reason)

    def edit(sheet: Sheet, game: Game) -> None:
        people = SheetPeople(game, author, change.respellings)
        write_cells(sheet, queued.cells, people, hook_broken=queued.hook_broken)

    saved = SavedChange.objects.filter(game=game)
    # Reversing a change that had no effect would erase what someone else wrote.
    if not (queued.reverses and saved.filter(change_id=queued.reverses, had_effect=False).exists()):
        reopens = any(cell.field == "ending" for cell in queued.cells)
        revise_locked(table, change, edit, reopens=reopens, limited=True)
    # Also when nothing changed: sent again later, it could find its cells as they were.
    saved.create(game=game, change_id=queued.id, had_effect=game.revision != change.revision)


def _action_of(queued: QueuedChange, seats: int) -> Action:
    """What the history calls the change."""
    cells = {cell.field: cell for cell in queued.cells}
    if queued.undo:
        return Action.TAKE_BACK
    if ending := cells.get("ending"):
        by_ending = {Ending.STOPPED: Action.FINISH, Ending.CANCELLED: Action.CANCEL}
        return by_ending.get(ending.value, Action.GO_ON)
    if "name" in cells and cells["name"].seat >= seats:
        return Action.ADD_PLAYER
    if cells.keys() & {"name", "absent", "seating"}:
        return Action.SEAT
    if adjustment := cells.get("adjustment"):
        return Action.ADD_ADJUSTMENT if adjustment.value else Action.REMOVE_ADJUSTMENT
    return Action.ROUND if any(cell.round for cell in queued.cells) else Action.DETAILS
