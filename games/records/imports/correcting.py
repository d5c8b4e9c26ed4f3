"""Correcting stored games to what a file says, each as one revision, and taking that back.

A correction changes a game that people can see, so it cannot be hidden. The first few are made in
the transaction that shows the import or hides it again, and any others in steps right after it.
"""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from django.db import transaction
from django.db.models import F, QuerySet

from games import own_reasons
from games.models import Action, Import, ImportedGame, PendingCorrection, Revision
from games.models.games import game_is_shown
from games.records.imports import batches
from games.records.imports.destinations import Destination
from games.records.paper.parts import taken_back
from games.records.paper.revisions import Change, revise_locked, take_back_latest
from games.records.storage import load_sheet
from games.refusals import Refusal
from games.tables import lock_games, lock_table
from players.models import Batch, Player
from players.operator import operator
from players.steps import short_step

WITH_THE_REST = 10
_A_STEP = 4


def pending(batch: Batch) -> QuerySet[PendingCorrection]:
    return PendingCorrection.objects.filter(batch=batch, skipped=False).order_by("id")


def require_up_to_date(batch: Batch) -> None:
    if pending(batch).exclude(revision=F("game__revision")).exists():
        raise batches.Overtaken


def correct(correction: PendingCorrection, destination: Destination) -> None:
    """Raises `Overtaken` if the game has changed since the comparison, or a player has gone."""
    table = lock_table(correction.game_id)
    if table.game.revision != correction.revision:
        raise batches.Overtaken
    sheet = taken_back(load_sheet(table), correction.changes)
    seated = Player.objects.filter(id__in=[seat.player_id for seat in sheet.seats])
    if seated.count() < len(sheet.seats):
        raise batches.Overtaken
    destination.move(table.game, sheet.played_on)
    change = Change(
        table.game.id,
        destination.sender or operator(),
        correction.revision,
        Action.CORRECTION,
        correction.key,
        own_reasons.CORRECTED_IN_FILE,
    )
    revise_locked(table, change, lambda old, game: sheet)
    ImportedGame.objects.create(
        game=table.game,
        job=Import.objects.filter(batch=correction.batch_id).only("id").first(),
        batch_id=correction.batch_id,
        effect=ImportedGame.Effect.CORRECTED,
        source=correction.source,
        key=correction.key,
        revision=table.game.revision,
    )
    correction.delete()


def correct_the_rest(batch: Batch, destination: Destination) -> None:
    _in_steps(batch, destination, pending(batch), correct, lambda rows: rows.update(skipped=True))


def in_force() -> QuerySet[Revision]:
    return Revision.objects.filter(undone=False).exclude(action=Action.UNDO)


def to_take_back(batch: Batch) -> QuerySet[ImportedGame]:
    versions = ImportedGame.with_hidden.filter(batch=batch, effect=ImportedGame.Effect.CORRECTED)
    return versions.filter(game_is_shown(F("game"))).order_by("-id")


def take_back(version: ImportedGame, destination: Destination) -> None:
    """Unless someone has undone the correction already, or has changed the game since."""
    table = lock_table(version.game_id)
    # Later imports that found the corrected version stored must not vouch for it any more.
    ImportedGame.with_hidden.filter(game=table.game, id__gte=version.id).delete()
    latest = in_force().filter(game=table.game).order_by("number").last()
    if latest is None or latest.number != version.revision or latest.action != Action.CORRECTION:
        return
    destination.move(table.game, taken_back(load_sheet(table), latest.changes).played_on)
    author, reason = destination.sender or operator(), own_reasons.IMPORT_UNDONE
    change = Change(table.game.id, author, table.game.revision, Action.UNDO, reason=reason)
    revise_locked(table, change, partial(take_back_latest, author=author))


def take_back_the_rest(batch: Batch, destination: Destination) -> None:
    _in_steps(batch, destination, to_take_back(batch), take_back, lambda rows: rows.delete())


_Row = TypeVar("_Row", PendingCorrection, ImportedGame)


def _in_steps(
    batch: Batch,
    destination: Destination,
    rows: QuerySet[_Row],
    apply: Callable[[_Row, Destination], None],
    skip: Callable[[QuerySet[_Row]], object],
) -> None:
    """Both functions take a row out of `rows`. It is too late to refuse the whole."""
    while games := dict(rows.values_list("id", "game")[:_A_STEP]):
        with short_step():
            lock_games(games.values())
            destination.lock()
            batches.renew(batch)
            for row in rows.filter(id__in=games):
                its_row = rows.filter(id=row.id)
                try:
                    with transaction.atomic():
                        apply(row, destination)
                except (Refusal, batches.Overtaken):
                    skip(its_row)
