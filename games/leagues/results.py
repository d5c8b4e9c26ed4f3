"""What counts in a season: putting games in, and correcting them."""

from typing import Any
from uuid import UUID

from django.db import transaction

from games.codes import Code
from games.leagues import notices
from games.leagues.merging import has_left_with_login, left_club
from games.leagues.models import Night, Result, Season
from games.leagues.ratings import mark_stale
from games.leagues.seasons import lock_open_season, require_within
from games.models import Game, Kind
from games.records.paper.setup import store_sheet
from games.records.sheet import MIN_PLAYERS, Sheet
from games.refusals import Conflict
from games.sentences import Sentence
from players.models import Club, Membership, Player


def count_game(
    game: Game,
    season_id: UUID,
    night: Night | None = None,
    table: int | None = None,
    *,
    author: Player | None = None,
) -> Result:
    """Put a game of the club in a season, inside a transaction that has locked both."""
    season = lock_open_season(season_id)
    require_countable(game, season)
    seated = Membership.objects.filter(club=game.club_id, player__seats__game=game)
    for member in filter(has_left_with_login, seated.select_related("player")):
        raise left_club(member)
    if night is not None:
        require_no_result(night, table)
    result = Result.objects.create(season=season, game=game, night=night, table=table)
    mark_stale(season.league_id, result.id)
    notices.result_entered(result, author)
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
    *,
    author: Player | None = None,
) -> Result:
    """Store a typed sheet and count it. Sending the same sheet and id again stores nothing."""
    with transaction.atomic():
        club = Club.objects.lock(season.league.club_id)
        if stored := Game.objects.filter(id=game_id).first():
            return _result_of_retry(stored, sheet, season)
        game = Game(id=game_id, kind=Kind.PAPER, club=club)
        require_members(club.id, [seat.player_id for seat in sheet.seats])
        store_sheet(game, sheet)
        return count_game(game, season.id, night, table, author=author)


def _result_of_retry(game: Game, sheet: Sheet, season: Season) -> Result:
    result = season.results.filter(game=game).first()
    typed = list(zip((seat.player_id for seat in sheet.seats), sheet.totals(), strict=True))
    if result is None or list(game.seats.values_list("player", "total")) != typed:
        message = Sentence(
            "This form was already used for another sheet. Save again to add this one too."
        )
        raise Conflict(Code.FORM_USED, message)
    return result


def require_countable(game: Game, season: Season) -> None:
    require_within(season, game.played_on)
    require_members(season.league.club_id, people_in(game))


def people_in(game: Game) -> list[Any]:
    return list(game.seats.exclude(player=None).values_list("player", flat=True))


def require_members(club_id: UUID, player_ids: list[Any]) -> None:
    if len(player_ids) < MIN_PLAYERS:
        message = Sentence("A game counts only with %(least)s people in it.", least=MIN_PLAYERS)
        raise Conflict(Code.TOO_FEW_PLAYERS, message)
    members = Player.objects.filter(id__in=player_ids, memberships__club=club_id)
    if members.count() < len(player_ids):
        message = Sentence("Everyone in a league's game must be a member of its club.")
        raise Conflict(Code.NOT_A_MEMBER, message)
