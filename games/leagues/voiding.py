"""Voiding and restoring a result, and keeping it in step with its game."""

from collections.abc import Sequence
from typing import Any

from django.db import transaction

from games import own_reasons
from games.codes import Code
from games.events.endings import finished_event
from games.events.log import EventLog
from games.events.types import RESTORE, VOID
from games.leagues import disputes, notices
from games.leagues.models import Result, Season
from games.leagues.online_games import settle_season
from games.leagues.ratings import mark_stale
from games.leagues.results import people_in, require_countable, require_members, require_no_result
from games.leagues.seasons import lock_open_season
from games.models import OPEN, Action, Game, Kind, Status
from games.online.forfeits import nobody_played
from games.online.play import cancel_game
from games.online.position import changing
from games.records.paper import edits
from games.records.paper.revisions import Change, announce_end, log_sheet_change, revise_locked
from games.refusals import Conflict
from games.sentences import Sentence
from games.tables import Table, lock_table
from players.models import Player


def void(result: Result, reason: str, discarded_by: Player | None = None) -> None:
    """An online game that is not over is cancelled. If it had not begun, its result is deleted.

    With `discarded_by`, also cancel a paper game, so that it can be imported again.
    """
    with transaction.atomic():
        table = lock_table(result.game_id)
        game = table.game
        if not Result.objects.filter(id=result.id).exists():
            return
        _save(result, _lock_season(result), voided=True, reason=reason)
        disputes.settle_disputes(result)
        if game.kind == Kind.ONLINE and game.status in OPEN:
            with changing(game.id) as position:
                cancel_game(position, "voided")
        else:
            _tell_table(table, voided=True)
        if discarded_by is not None and game.kind == Kind.PAPER:
            change = Change(game.id, discarded_by, game.revision, Action.CANCEL, reason=reason)
            revise_locked(lock_table(game.id), change, lambda sheet, game: edits.cancel(sheet))


def void_all(chosen: Sequence[Result], reason: str, discarded_by: Player | None = None) -> None:
    with transaction.atomic():
        # Lock all games before any season, each sorted by id. Any other order could deadlock
        # with a correction or a merge.
        for game_id in sorted(result.game_id for result in chosen):
            lock_table(game_id)
        for result in sorted(chosen, key=lambda result: result.season_id):
            void(result, reason, discarded_by)


def restore(result: Result) -> None:
    with transaction.atomic():
        table = lock_table(result.game_id)
        game = table.game
        if game.status == Status.CANCELLED:
            message = Sentence("That game was cancelled, so it has no result.")
            raise Conflict(Code.GAME_NOT_FINISHED, message)
        if nobody_played(game):
            message = Sentence("Nobody played that game, so it has no result.")
            raise Conflict(Code.GAME_NOT_FINISHED, message)
        season = _lock_season(result)
        if game.status == Status.WAITING:
            return
        require_countable(game, season)
        if result.voided and result.night is not None:
            require_no_result(result.night, result.table)
        # Only a cancellation voids a sheet's result and leaves the game itself unmarked.
        if result.voided and game.kind == Kind.PAPER and not game.voided:
            notices.cancellation_undone(result, game)
        _save(result, season, voided=False)
        _tell_table(table, voided=False)


def _lock_season(result: Result) -> Season:
    """Call it with the game locked. A result moves to another season if its game starts late."""
    result.refresh_from_db()
    return lock_open_season(result.season_id)


def _save(result: Result, season: Season, *, voided: bool, reason: str = "") -> None:
    result.voided, result.void_reason = voided, reason
    result.save()
    mark_stale(season.league_id, result.id)


def _tell_table(table: Table, *, voided: bool) -> None:
    """Mark the game itself, for statistics and views, and tell whoever follows it."""
    game, log = table.game, EventLog(table.game)
    if game.voided == voided:
        return
    game.voided = voided
    if game.kind == Kind.PAPER:
        log_sheet_change(log, VOID if voided else RESTORE, table.seats)
        announce_end(log, table.seats)
    elif game.status == Status.FINISHED:
        log.add(finished_event(table))
    if log.pending:
        log.write()
    game.save(update_fields=["voided", "last_event"])


def follow_game(game: Game, **_: Any) -> None:
    """Receives `result_changed`, and refuses a change that the game's season cannot take."""
    if game.club_id is None:
        return
    result = Result.objects.select_related("season").filter(game=game).first()
    if game.kind == Kind.ONLINE:
        if result is not None:
            _follow_online_game(game, result)
    elif result is None or result.voided:
        require_members(game.club_id, people_in(game))
    else:
        require_countable(game, lock_open_season(result.season_id))
        notices.sheet_changed(result, game)
        mark_stale(result.season.league_id, result.id)


def _follow_online_game(game: Game, result: Result) -> None:
    if game.started_at is None:
        Result.objects.filter(id=result.id).delete()
    elif game.status == Status.PLAYING:
        settle_season(game, result)
    elif result.voided:
        return
    elif game.status == Status.CANCELLED:
        _save(result, result.season, voided=True, reason=own_reasons.EVERYONE_LEFT)
    elif game.voided:
        _save(result, result.season, voided=True, reason=own_reasons.NOBODY_PLAYED)
    else:
        mark_stale(result.season.league_id, result.id)
