"""Undoing an import as a whole."""

from collections.abc import Iterator, Sequence
from functools import partial
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils.translation import gettext

from games.codes import Code
from games.models import (
    Action,
    Game,
    Import,
    ImportedGame,
    RememberedName,
    RememberedReading,
    Revision,
    Status,
)
from games.records.imports.destinations import Destination
from games.records.imports.stored_games import games_of
from games.records.paper.parts import taken_back
from games.records.paper.revisions import Change, revise_locked, take_back_latest
from games.records.storage import load_sheet
from games.refusals import Conflict
from games.sentences import Sentence
from games.tables import lock_table
from players.models import Membership, Player
from players.operator import operator
from players.roster import Roster

# Django loads what a deletion cascades to, so this bounds the memory.
AT_ONCE = 500

_Effect = ImportedGame.Effect


def undo_import(import_id: UUID, destination: Destination) -> None:
    """Delete the games that it added, and take back the rest. A second undo does nothing."""
    with transaction.atomic():
        job = Import.objects.select_for_update().defer("report", "plan").get(id=import_id)
        if job.status == Import.Status.UNDONE:
            return
        if not job.can_undo:
            message = Sentence("This import has stored nothing that can be undone.")
            raise Conflict(Code.NOTHING_TO_UNDO, message)
        written = job.games.filter(effect__in=[_Effect.ADDED, _Effect.CORRECTED])
        games = Game.objects.filter(id__in=written.values("game")).order_by("id")
        list(games.select_for_update(no_key=True).values_list("id"))
        roster = destination.lock()
        _require_unchanged(written.exclude(game__status=Status.CANCELLED), games, roster)
        for version in written.filter(effect=_Effect.CORRECTED).order_by("-id"):
            _take_back(version, destination)
        added = list(written.filter(effect=_Effect.ADDED).values_list("game", flat=True))
        for ids in _batches(added):
            destination.release(ids)
            Game.objects.filter(id__in=ids).only("id").delete()
        for model in (ImportedGame, RememberedName, RememberedReading):
            model.objects.filter(job=job).delete()
        _remove_unused_players([UUID(each) for each in job.new_players], destination, roster)
        Import.objects.filter(id=job.id).update(status=Import.Status.UNDONE, new_players=[])


def _require_unchanged(
    written: QuerySet[ImportedGame], games: QuerySet[Game], roster: Roster
) -> None:
    later = _in_force().filter(game=OuterRef("game"), number__gt=OuterRef("revision"))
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


def _in_force() -> QuerySet[Revision]:
    return Revision.objects.filter(undone=False).exclude(action=Action.UNDO)


def _describe(game: Game, roster: Roster) -> Sentence | list[str]:
    seats = game.seats.select_related("player")
    names = [
        (seat.player_id and roster.names.get(seat.player_id)) or seat.name or "" for seat in seats
    ]
    if game.played_on is None:
        return names
    return Sentence("%(names)s on %(date)s", names=names, date=game.played_on)


def _take_back(version: ImportedGame, destination: Destination) -> None:
    """Unless someone has undone the correction already, or has cancelled the game."""
    table = lock_table(version.game_id)
    # Later imports that found the corrected version stored must not vouch for it any more.
    ImportedGame.objects.filter(game=table.game, id__gt=version.id).delete()
    latest = _in_force().filter(game=table.game).order_by("number").last()
    if latest is None or latest.number != version.revision or latest.action != Action.CORRECTION:
        return
    destination.move(table.game, taken_back(load_sheet(table), latest.changes).played_on)
    author, reason = destination.sender or operator(), gettext("The import was undone.")
    change = Change(table.game.id, author, table.game.revision, Action.UNDO, reason=reason)
    revise_locked(table, change, partial(take_back_latest, author=author))


def _remove_unused_players(ids: Sequence[UUID], destination: Destination, roster: Roster) -> None:
    # An undo on a sheet can bring back a player who is only in its history.
    history = _in_force().filter(game__in=games_of(roster), changes__icontains='"player_id"')
    in_history = {
        change["before"]["player_id"]
        for changes in (history.values_list("changes", flat=True) if ids else ())
        for change in changes
        if change["part"] == "seat" and change["before"]
    }
    for batch in _batches([each for each in ids if str(each) not in in_history]):
        free = Player.objects.filter(id__in=batch, user=None, deleted=False, seats=None)
        unused = list(destination.unused(free).values_list("id", flat=True))
        Membership.objects.filter(player__in=unused).delete()
        Player.objects.filter(id__in=unused).delete()


def _batches(ids: Sequence[UUID]) -> Iterator[Sequence[UUID]]:
    return (ids[start : start + AT_ONCE] for start in range(0, len(ids), AT_ONCE))
