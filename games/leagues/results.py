"""What counts in a season: putting games in, correcting them and voiding them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext

from games.codes import Code
from games.join_codes import read_join_code
from games.leagues.models import Night, Result, Season
from games.leagues.ratings import mark_stale
from games.leagues.seasons import lock_open_season, require_within
from games.models import Action, Game, Kind, Status
from games.records.paper import edits
from games.records.paper.reseating import replace_player
from games.records.paper.revisions import Change, revise_locked
from games.records.paper.setup import store_sheet
from games.records.sheet import MIN_PLAYERS, Sheet
from games.refusals import Conflict, Missing
from games.sentences import Plural, Sentence
from games.tables import Table, lock_table
from players.models import Club, Player
from players.roster import Roster


def count_game(
    game: Game, season_id: UUID, night: Night | None = None, table: int | None = None
) -> Result:
    """Put a game of the club in a season, inside a transaction that has locked both."""
    season = lock_open_season(season_id)
    _require_countable(game, season)
    if night is not None:
        require_no_result(night, table)
    result = Result.objects.create(season=season, game=game, night=night, table=table)
    mark_stale(season.league_id, result.id)
    return result


def require_no_result(night: Night, table: int | None) -> None:
    if night.results.filter(table=table, voided=False).exists():
        message = Sentence("Table %(table)s has a game already. Void that first.", table=table)
        raise Conflict(Code.TABLE_HAS_RESULT, message)


def record_sheet(
    game_id: UUID,
    sheet: Sheet,
    season: Season,
    night: Night | None = None,
    table: int | None = None,
) -> Result:
    """Store a typed sheet and count it. Sending the same sheet and id again stores nothing."""
    with transaction.atomic():
        club = Club.objects.lock(season.league.club_id)
        if stored := Game.objects.filter(id=game_id).first():
            return _result_of_retry(stored, sheet, season)
        game = Game(id=game_id, kind=Kind.PAPER, club=club)
        _require_members(club.id, [seat.player_id for seat in sheet.seats])
        store_sheet(game, sheet)
        return count_game(game, season.id, night, table)


def _result_of_retry(game: Game, sheet: Sheet, season: Season) -> Result:
    result = season.results.filter(game=game).first()
    typed = list(zip((seat.player_id for seat in sheet.seats), sheet.totals(), strict=True))
    if result is None or list(game.seats.values_list("player", "total")) != typed:
        message = Sentence(
            "This form was already used for another sheet. Save again to add this one too."
        )
        raise Conflict(Code.FORM_USED, message)
    return result


def correct_sheet(result: Result, author: Player, revision: int, sheet: Sheet, reason: str) -> None:
    change = Change(result.game_id, author, revision, Action.CORRECTION, repr(sheet), reason)
    with transaction.atomic():
        table = lock_table(result.game_id)
        Club.objects.lock(result.season.league.club_id)
        revise_locked(table, change, lambda old, game: sheet)


def count_by_code(season: Season, code: str) -> Result:
    """Count a game that members played on their own. Giving the organiser its code is consent."""
    found = Game.objects.filter(join_code=read_join_code(code))
    with suppress(ValueError):
        found |= Game.objects.filter(id=UUID(code.strip()), kind=Kind.ONLINE, public=True)
    if (game_id := found.values_list("id", flat=True).first()) is None:
        raise Missing(Sentence("No game has that code."))
    with transaction.atomic():
        table = lock_table(game_id)
        game, roster = table.game, Roster.locked(None, season.league.club)
        if game.club_id is not None:
            raise Conflict(Code.ALREADY_COUNTED, Sentence("That game is in a league already."))
        if game.status != Status.FINISHED:
            raise Conflict(Code.GAME_NOT_FINISHED, Sentence("Only a finished game can be counted."))
        _seat_members(table, roster)
        game.club = roster.club
        game.save(update_fields=["club"])
        return count_game(game, season.id)


def _seat_members(table: Table, roster: Roster) -> None:
    """Replace each player from a scorer's own roster with the club's member of that name."""
    people = [seat.player for seat in table.seats if seat.player is not None]
    members = {
        person: person if person.id in roster.names else roster.find(person.name)
        for person in people
        if person.id in roster.names or person.keeper_id is not None
    }
    message: Sentence
    if strangers := [person.name for person in people if members.get(person) is None]:
        message = Plural(
            "This player is not a member of the club: %(names)s.",
            "These players are not members of the club: %(names)s.",
            len(strangers),
            names=strangers,
        )
        raise Conflict(Code.NOT_A_MEMBER, message)
    if len(set(members.values())) < len(people):
        message = Sentence("Two players of that game are one member of the club.")
        raise Conflict(Code.DUPLICATE_NAME, message)
    for person, member in members.items():
        if member is not None and member != person:
            replace_player(Game.objects.filter(id=table.game.id), person, member)


def void(result: Result, reason: str, discarded_by: Player | None = None) -> None:
    """With `discarded_by`, also cancel a paper game, so that it can be imported again."""
    with transaction.atomic():
        with _changing(result) as (game, _):
            result.voided, result.void_reason = True, reason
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
        _require_countable(game, season)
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
        _require_members(game.club_id, _people(game))
        return
    if game.kind == Kind.PAPER:
        _require_countable(game, lock_open_season(result.season_id))
    elif game.status == Status.CANCELLED:
        result.voided, result.void_reason = True, gettext("Everyone left the game.")
        result.save()
    mark_stale(result.season.league_id, result.id)


def _require_countable(game: Game, season: Season) -> None:
    require_within(season, game.played_on)
    _require_members(season.league.club_id, _people(game))


def _people(game: Game) -> list[Any]:
    return list(game.seats.exclude(player=None).values_list("player", flat=True))


def _require_members(club_id: UUID, player_ids: list[Any]) -> None:
    if len(player_ids) < MIN_PLAYERS:
        message = Sentence("A game counts only with %(least)s people in it.", least=MIN_PLAYERS)
        raise Conflict(Code.TOO_FEW_PLAYERS, message)
    members = Player.objects.filter(id__in=player_ids, memberships__club=club_id)
    if members.count() < len(player_ids):
        message = Sentence("Everyone in a league's game must be a member of its club.")
        raise Conflict(Code.NOT_A_MEMBER, message)
