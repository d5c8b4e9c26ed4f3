"""Undoing an import as a whole."""

from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet

from games.codes import Code
from games.models import Game, Import, ImportedGame, RememberedName, RememberedReading, Status
from games.records.imports import batches, clearing, correcting
from games.records.imports.destinations import Destination
from games.refusals import Conflict
from games.sentences import Sentence
from games.tables import lock_games
from players.models import Batch, Player
from players.roster import Roster
from players.steps import ROWS_AT_ONCE, short_step, update_in_steps

_Effect = ImportedGame.Effect


def undo_import(import_id: UUID, destination: Destination) -> None:
    """Hide the games that it added, and take back the rest. A second undo does nothing.

    Call it outside any transaction. A worker deletes the games of a large import.
    """
    job = Import.objects.defer("report", "plan").get(id=import_id)
    if job.status == Import.Status.UNDONE:
        return
    if not job.can_undo:
        message = Sentence("This import has stored nothing that can be undone.")
        raise Conflict(Code.NOTHING_TO_UNDO, message)
    batch, roster = _batch_of(job, destination), destination.roster()
    written = job.games.filter(effect__in=[_Effect.ADDED, _Effect.CORRECTED])
    games = Game.objects.filter(id__in=written.values("game")).order_by("id")
    # Many games are checked without a lock. `clearing` keeps one that is changed in between.
    if is_large := written[ROWS_AT_ONCE:].exists():
        _require_unchanged(written, games, roster)
    corrected = correcting.to_take_back(batch)[: correcting.WITH_THE_REST]
    with short_step():
        lock_games([each.game_id for each in corrected] if is_large else games.values("id"))
        destination.lock()
        destination.require_right()
        if not is_large:
            _require_unchanged(written, games, roster)
        row = Import.objects.filter(id=job.id, status=Import.Status.DONE)
        if not row.update(status=Import.Status.UNDONE, new_players=[]):
            return
        destination.withdraw(batch)
        for version in corrected:
            correcting.take_back(version, destination)
        RememberedReading.objects.filter(job=job).delete()
        batches.withdraw(batch, destination)
    correcting.take_back_the_rest(batch, destination)
    if is_large:
        batches.leave_to_a_worker(batch)
    else:
        clearing.clear(batch, destination)


def _batch_of(job: Import, destination: Destination) -> Batch:
    """An import of an earlier release gets one now. It is shown, so nothing changes yet."""
    row = Import.objects.filter(id=job.id)
    if job.batch_id is None:
        with short_step():
            shown = Batch.objects.create(state=Batch.State.SHOWN, league_id=job.league_id)
            row.filter(batch=None).update(batch=shown)
    batch = Batch.objects.get(id=row.values("batch")[:1])
    if batch.number is None:
        versions = job.games.filter(batch=None)
        while ids := list(versions.values_list("id", flat=True)[:ROWS_AT_ONCE]):
            added = job.games.filter(id__in=ids, effect=_Effect.ADDED).values("game")
            with short_step():
                lock_games(added)
                Game.objects.filter(id__in=added).update(batch=batch)
                versions.filter(id__in=ids).update(batch=batch)
        update_in_steps(RememberedName.objects.filter(job=job, batch=None), batch=batch)
        for start in range(0, len(job.new_players), ROWS_AT_ONCE):
            ids = job.new_players[start : start + ROWS_AT_ONCE]
            with short_step():
                destination.lock()
                Player.objects.filter(id__in=ids).update(batch=batch)
    return batch


def _require_unchanged(
    written: QuerySet[ImportedGame], games: QuerySet[Game], roster: Roster
) -> None:
    written = written.exclude(game__status=Status.CANCELLED)
    later = correcting.in_force().filter(game=OuterRef("game"), number__gt=OuterRef("revision"))
    if version := written.filter(Exists(later)).select_related("game").first():
        message = Sentence(
            "The game of %(players)s has been changed since, by hand or by a later import. "
            "Undo that first, or discard the game.",
            players=_describe(version.game, roster),
            game_id=version.game_id,
        )
        raise Conflict(Code.CHANGED_SINCE, message)
    own = Q(club=roster.club) if roster.club else Q(club=None, owner=roster.keeper)
    if game := games.exclude(id__in=games.filter(own).values("id")).first():
        message = Sentence(
            "The game of %(players)s belongs to a league or to someone else by now.",
            players=_describe(game, roster),
            game_id=game.id,
        )
        raise Conflict(Code.CHANGED_SINCE, message)


def _describe(game: Game, roster: Roster) -> Sentence | list[str]:
    seats = game.seats.select_related("player")
    names = [
        (seat.player_id and roster.names.get(seat.player_id)) or seat.name or "" for seat in seats
    ]
    if game.played_on is None:
        return names
    return Sentence("%(names)s on %(date)s", names=names, date=game.played_on)
