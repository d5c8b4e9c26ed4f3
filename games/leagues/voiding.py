"""Voiding and restoring a result, and keeping it in step with its game."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from django.db import transaction
from django.utils.translation import gettext

from games.codes import Code
from games.leagues import disputes, notices
from games.leagues.models import Result, Season
from games.leagues.ratings import mark_stale
from games.leagues.results import people_in, require_countable, require_members, require_no_result
from games.leagues.seasons import lock_open_season
from games.models import Action, Game, Kind, Status
from games.records.paper import edits
from games.records.paper.revisions import Change, revise_locked
from games.refusals import Conflict
from games.sentences import Sentence
from games.tables import lock_table
from players.models import Player


def void(result: Result, reason: str, discarded_by: Player | None = None) -> None:
    """With `discarded_by`, also cancel a paper game, so that it can be imported again."""
    with transaction.atomic():
        with _changing(result) as (game, _):
            result.voided, result.void_reason = True, reason
            disputes.settle_disputes(result)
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
    with _changing(result) as (game, season):
        if game.status == Status.CANCELLED:
            message = Sentence("That game was cancelled, so it has no result.")
            raise Conflict(Code.GAME_NOT_FINISHED, message)
        require_countable(game, season)
        if result.voided and result.night is not None:
            require_no_result(result.night, result.table)
        result.voided, result.void_reason = False, ""


@contextmanager
def _changing(result: Result) -> Iterator[tuple[Game, Season]]:
    with transaction.atomic():
        game = lock_table(result.game_id).game
        season = lock_open_season(result.season_id)
        result.refresh_from_db()
        yield game, season
        result.save()
        mark_stale(season.league_id, result.id)


def follow_game(game: Game, **_: Any) -> None:
    """Receives `result_changed`, and refuses a change that the game's season cannot take."""
    if game.club_id is None:
        return
    result = Result.objects.filter(game=game).first()
    if result is None or result.voided:
        require_members(game.club_id, people_in(game))
        return
    if game.kind == Kind.PAPER:
        require_countable(game, lock_open_season(result.season_id))
        notices.sheet_changed(result, game)
    elif game.status == Status.CANCELLED:
        result.voided, result.void_reason = True, gettext("Everyone left the game.")
        result.save()
    mark_stale(result.season.league_id, result.id)
