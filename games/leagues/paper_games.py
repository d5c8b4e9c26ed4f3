"""A paper game that a member starts for the club, and that counts by itself."""

from collections.abc import Sequence
from typing import Annotated, Any, TypedDict
from uuid import UUID, uuid4

from django.db import transaction

from games import own_reasons
from games.codes import Code
from games.leagues import disputes, voiding
from games.leagues.access import Reader
from games.leagues.league_view import LeagueNameJSON, describe_league_name
from games.leagues.models import League, Night, Result, Season
from games.leagues.results import count_game, people_in
from games.leagues.table_rules import options_for
from games.leagues.tournaments.season_view import ResultTournamentJSON, tournaments_of_results
from games.models import Game, Kind, Status
from games.records.paper.edits import Details
from games.records.paper.names_view import told_apart
from games.records.paper.setup import PlayerIds, start_game
from games.records.sheet import Ending
from games.refusals import Conflict, Refusal
from games.sentences import Sentence
from games.tables import Table
from players.models import Club, Membership, Player


class SheetContextJSON(TypedDict):
    club_id: UUID | None
    is_keeper: Annotated[bool, "The sheet's names come from the caller's own list."]
    league: Annotated[LeagueNameJSON | None, "The one that it is in, if the caller may read that."]
    season_id: Annotated[UUID | None, "Of that league."]
    tournament: Annotated[ResultTournamentJSON | None, "The one whose totals this sheet holds."]
    names: Annotated[dict[str, str], "By player id: what to call a player on this sheet."]


def sheet_context(table: Table, viewer: Player | None) -> SheetContextJSON:
    table.admit(viewer)
    names = {seat.player.id: seat.player.name for seat in table.seats if seat.player}
    game = table.game
    season = Season.objects.filter(results__game=game).select_related("league").first()
    league = season.league if season else None
    if league is not None and (league.public or Reader(viewer).is_inside(league)):
        members = Membership.objects.filter(club=league.club_id, player__in=list(names))
        names |= dict(members.values_list("player", "name"))
    else:
        league = None
    counted = tournaments_of_results([game.result.id], viewer) if league else {}
    return {
        "club_id": game.club_id,
        "is_keeper": viewer is not None and game.club_id is None and game.owner_id == viewer.id,
        "league": describe_league_name(league) if league else None,
        "season_id": season.id if season and league else None,
        "tournament": next(iter(counted.values()), None),
        "names": {str(player): name for player, name in told_apart(names).items()},
    }


def start_for_season(
    player: Player,
    names: Sequence[str],
    given: Details,
    *,
    public: bool,
    player_ids: PlayerIds = (),
    game_id: UUID | None = None,
    season_id: UUID,
    night_id: UUID | None = None,
    table: int | None = None,
) -> UUID:
    reader = Reader(player)
    season = reader.season_to_add_to(season_id)
    with transaction.atomic():
        club = Club.objects.lock(season.league.club_id)
        night = _night_of(season, night_id, table) if night_id and table else None
        details = _with_league_rules(season.league, len(names), given)
        if night is not None and "totals" in details:
            details.setdefault("played_on", night.held_on)
        game = Game(
            id=game_id or uuid4(),
            kind=Kind.PAPER,
            owner=player,
            public=public,
            club=club,
            started_for_club=True,
        )
        start_game(game, player, names, player_ids, details)
        if night and table and not reader.is_organiser(club.id):
            _require_drawn_players(game, night, table)
        count_game(game, season.id, night, table, author=player)
    return game.id


def _with_league_rules(league: League, players: int, given: Details) -> Details:
    details = given.copy()
    decks = details.setdefault("decks", league.decks)
    details.setdefault("rules", options_for(league, players, decks))
    return details


def _night_of(season: Season, night_id: UUID, table: int) -> Night:
    if (night := season.nights.filter(id=night_id).first()) is None:
        raise Refusal(Code.INVALID, Sentence("This season has no such club night."), "night")
    if not night.attendances.filter(table=table).exists():
        message = Sentence("That night has no table %(table)s.", table=table)
        raise Refusal(Code.INVALID, message, "table")
    return night


def _require_drawn_players(game: Game, night: Night, table: int) -> None:
    """A table takes one game, so a member must not use it up with other people."""
    drawn = dict(
        night.attendances.filter(table=table).values_list("member__player", "member__name")
    )
    if drawn.keys() != set(people_in(game)):
        message = Sentence(
            "Table %(table)s is drawn for %(names)s. An organiser can move players.",
            table=table,
            names=list(drawn.values()),
        )
        raise Conflict(Code.STALE_NIGHT, message, "names")


def follow_cancellation(game: Game, **_: Any) -> None:
    """Receives `result_changed`. Cancelling voids the result, and undoing that restores it.

    `Game.voided` marks an organiser's decision, which an undo must not take back.
    """
    if game.kind != Kind.PAPER or not game.started_for_club or game.voided:
        return
    if (result := Result.objects.filter(game=game).first()) is None:
        return
    if game.status == Status.CANCELLED and not result.voided:
        result.voided, result.void_reason = True, own_reasons.CANCELLED
        result.save()
        disputes.settle_disputes(result)
    elif result.voided and _was_cancelled_until_now(game):
        voiding.restore(result)


def _was_cancelled_until_now(game: Game) -> bool:
    return any(
        change["part"] == "ending" and change["before"] == Ending.CANCELLED
        for change in game.revisions.get(number=game.revision).changes
    )
