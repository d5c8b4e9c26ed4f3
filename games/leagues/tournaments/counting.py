"""Putting a tournament in a season, voiding it there, and taking it back out."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db import transaction

from games.bots import STRONG
from games.codes import Code
from games.leagues import voiding
from games.leagues.models import Season, SeasonTournament
from games.leagues.ratings import disown_work_in_progress, mark_stale
from games.leagues.seasons import lock_open_season, require_within
from games.leagues.table_rules import online_options
from games.leagues.tournaments.totals import write_result
from games.models import Game, Tournament
from games.records.sheet import MIN_PLAYERS
from games.refusals import Conflict
from games.rules import resolve_rules
from games.sentences import Sentence
from games.tables import lock_games
from games.tournaments.access import lock_tournament
from games.tournaments.setup import create_tournament
from players.locks import lock_rows
from players.models import Club, Player


def start_for_season(
    organiser: Player,
    season: Season,
    *,
    seats: int,
    options: Mapping[str, Any] | None = None,
    name: str = "",
    bot: str = STRONG,
    closes_at: datetime | None = None,
) -> Tournament:
    """Start a tournament for the club. Without `options` it plays by the league's rules."""
    league = season.league
    rules = resolve_rules(seats, online_options(league, seats) if options is None else options)
    with transaction.atomic():
        club = Club.objects.lock(league.club_id)
        season = lock_open_season(season.id)
        tournament = create_tournament(
            organiser, seats=seats, rules=rules, name=name, bot=bot, closes_at=closes_at, club=club
        )
        _put_in(season, tournament, club)
    return tournament


def count_tournament(tournament_id: UUID, season: Season, organiser: Player) -> None:
    """Make a tournament the club's, and count it. Safe to repeat."""
    with transaction.atomic():
        club = Club.objects.lock(season.league.club_id)
        season, tournament = lock_open_season(season.id), lock_tournament(tournament_id)
        if season.tournaments.filter(tournament=tournament).exists():
            return
        _require_free(tournament, club)
        counting = _put_in(season, tournament, club)
        tournament.club = club
        tournament.save(update_fields=["club"])
        if tournament.closed_at and not write_result(counting, organiser):
            message = Sentence(
                "A tournament counts only with %(least)s members in it.", least=MIN_PLAYERS
            )
            raise Conflict(Code.TOO_FEW_PLAYERS, message)


def _require_free(tournament: Tournament, club: Club) -> None:
    if tournament.club_id not in (None, club.id):
        raise Conflict(Code.ALREADY_COUNTED, Sentence("That tournament is another club's."))
    if SeasonTournament.objects.filter(tournament=tournament).exists():
        message = Sentence("That tournament is in another season. Take it out of that first.")
        raise Conflict(Code.ALREADY_COUNTED, message)
    # Everyone who was invited has the link, and could otherwise start a group to take it over.
    by_member = club.memberships.current().filter(player=tournament.creator_id)
    if tournament.club_id is None and not by_member.exists():
        message = Sentence("A tournament can count only if a member of the club started it.")
        raise Conflict(Code.NOT_A_MEMBER, message)


def _put_in(season: Season, tournament: Tournament, club: Club) -> SeasonTournament:
    """It falls on the day that it started, as an online game does."""
    started = club.local(tournament.created_at).replace(microsecond=0)
    require_within(season, started.date())
    return SeasonTournament.objects.create(
        tournament=tournament,
        season=season,
        played_on=started.date(),
        start_time=started.time(),
        brought_in=tournament.club_id is None,
    )


def void(tournament: Tournament, reason: str) -> None:
    """It stays in the season and counts for nothing. An open one can still be played."""
    with transaction.atomic():
        counting = _require_in_season(_lock(tournament))
        if counting.result:
            voiding.void(counting.result, reason)
        else:
            counting.voided_early, counting.early_void_reason = True, reason
            counting.save()


def restore(tournament: Tournament, organiser: Player) -> None:
    with transaction.atomic():
        counting = _require_in_season(_lock(tournament))
        if counting.result:
            voiding.restore(counting.result)
        elif counting.voided_early:
            require_within(counting.season, counting.played_on)
            counting.voided_early, counting.early_void_reason = False, ""
            counting.save()
            if counting.tournament.closed_at:
                write_result(counting, organiser)


def take_back(tournament: Tournament) -> None:
    """As if it had never counted. One that was brought in is its creator's again."""
    with transaction.atomic():
        if (counting := _lock(tournament)) is None:
            return
        if counting.brought_in:
            Tournament.objects.filter(id=tournament.id).update(club=None)
        counting.delete()
        if result := counting.result:
            disown_work_in_progress(counting.season.league_id)
            result.delete()
            Game.objects.filter(id=result.game_id).delete()
            mark_stale(counting.season.league_id)


def _lock(tournament: Tournament) -> SeasonTournament | None:
    """Lock its sheet, its club and its season, which must be open."""
    own = SeasonTournament.objects.filter(
        tournament=tournament, season__league__club__in=[tournament.club_id]
    )
    lock_games(own.values("result__game"))
    lock_rows(Club.objects.filter(id__in=[tournament.club_id]))
    if counting := own.select_related("tournament", "result").first():
        counting.season = lock_open_season(counting.season_id)
    return counting


def _require_in_season(counting: SeasonTournament | None) -> SeasonTournament:
    if counting is None:
        raise Conflict(Code.OUTSIDE_SEASON, Sentence("This tournament is in no season."))
    return counting
