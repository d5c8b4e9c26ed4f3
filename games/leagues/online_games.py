"""An online game that a member starts for a season. It counts by itself when it finishes.

Its result exists from the start, which is how the other members find the table.
"""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any
from uuid import UUID

from django.db import transaction

from games.codes import Code
from games.leagues.access import Reader
from games.leagues.models import League, Result, Season
from games.leagues.seasons import lock_open_season, require_within
from games.leagues.table_rules import online_options
from games.models import Game
from games.online import lobby
from games.online.position import Position
from games.online.rematch import rematch
from games.refusals import Conflict
from games.rules import resolve_rules
from games.sentences import Sentence
from players.models import Club, Player


def start_for_season(
    host: Player,
    season: Season,
    *,
    seats: int,
    options: Mapping[str, Any] | None = None,
    bots: Sequence[str] = (),
    turn_seconds: int | None = None,
    wait_when_away: bool = False,
    invite: Sequence[UUID] = (),
) -> Position:
    """Open a table for the season's club. Without `options` it plays by the league's rules."""
    league = season.league
    if options is None:
        options = online_options(league, seats)
    rules = resolve_rules(seats, options)
    with transaction.atomic():
        club = Club.objects.lock(league.club_id)
        require_within(lock_open_season(season.id), club.today())
        position = lobby.create_game(
            host,
            seats=seats,
            rules=rules,
            bots=bots,
            turn_seconds=turn_seconds,
            largest_hand_chosen="max_cards" in options,
            club=club,
            wait_when_away=wait_when_away,
            invite=invite,
        )
        Result.objects.create(season=season, game=position.game)
    return position


def rematch_that_counts(game_id: UUID, player: Player, *, offer: bool = False) -> Position:
    """`rematch`. That of a game started for a club counts too, in the season running now."""
    with transaction.atomic():
        position = rematch(game_id, player, offer=offer)
        game = position.game
        if game.club and not Result.objects.filter(game=game).exists():
            league = League.objects.get(seasons__results__game=game_id)
            season = _lock_running_season(league, game.club.today())
            Reader(player).season_to_add_to(season.id)
            Result.objects.create(season=season, game=game)
    return position


def settle_season(game: Game, result: Result) -> None:
    """As the game starts, move it to the season of that day. Without one, it does not start."""
    assert game.played_on is not None
    season = _lock_running_season(result.season.league, game.played_on)
    if season.id != result.season_id:
        result.season = season
        result.save(update_fields=["season"])


def _lock_running_season(league: League, day: date) -> Season:
    seasons = league.seasons.filter(starts_on__lte=day, ends_on__gte=day, closed=False)
    if (season := seasons.select_for_update(no_key=True).first()) is None:
        message = Sentence(
            "%(league)s has no season running, so this game could not count. "
            "An organiser can start one.",
            league=league.name,
        )
        raise Conflict(Code.OUTSIDE_SEASON, message)
    return season
