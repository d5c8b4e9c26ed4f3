"""A closed tournament's result: a sheet of its members' totals.

The entrants' own games stay out of the club, whose members could otherwise watch the deals. From
here on, standings, ratings, merges, disputes and exports treat the sheet as any other.
"""

from typing import Any

from django.db.models import QuerySet

from games import own_reasons
from games.leagues import notices
from games.leagues.models import Result, SeasonTournament
from games.leagues.ratings import mark_stale
from games.leagues.seasons import lock_season
from games.models import Action, Entry, Game, Kind, Status, Tournament
from games.records.paper.revisions import Change, revise_locked
from games.records.paper.setup import store_sheet
from games.records.sheet import MIN_PLAYERS, Sheet, SheetSeat
from games.rules import Rules
from games.tables import lock_table
from players.models import Club, Player
from players.operator import operator


def follow_tournament(tournament: Tournament, player: Player | None = None, **_: Any) -> None:
    """Receives `tournament_settled`.

    Closing needs no lock on the season, which cannot close or lose its day while it waits for this.
    """
    counting = SeasonTournament.objects.filter(tournament=tournament).first()
    if counting is None:
        return
    if player is None and not counting.voided:
        write_result(counting)
    elif player is not None and counting.result:
        _correct(counting.result, tournament.entries.get(player=player), player)


def write_result(counting: SeasonTournament, author: Player | None = None) -> Result | None:
    """None if too few members played."""
    league = counting.season.league
    club = Club.objects.lock(league.club_id)
    # An unfinished entry is not marked absent, because its total already holds the penalty.
    seats = [
        SheetSeat("", entry.total, player_id=entry.player_id)
        for entry in _entries_that_count(counting, club).order_by("-total", "id")
    ]
    if len(seats) < MIN_PLAYERS:
        return None
    sheet = Sheet(Rules.from_json(counting.tournament.rules), seats)
    sheet.played_on, sheet.start_time = counting.played_on, counting.start_time
    game = Game(kind=Kind.PAPER, club=club)
    store_sheet(game, sheet)
    result = counting.result = Result.objects.create(season=counting.season, game=game)
    counting.save(update_fields=["result"])
    mark_stale(league.id, result.id)
    # Only those who entered the club's own tournament knew that it would count.
    if counting.brought_in:
        notices.result_entered(result, author)
    return result


def _entries_that_count(counting: SeasonTournament, club: Club) -> QuerySet[Entry]:
    """Whoever entered as a member still counts after leaving, or that would erase a bad result."""
    members = club.memberships.current() if counting.brought_in else club.memberships.all()
    people = members.filter(player__bot_account=False).values("player")
    return counting.tournament.entries.filter(player__in=people)


def _correct(result: Result, entry: Entry, player: Player) -> None:
    """The member turns out to have entered earlier, as a guest. A closed season stays as it is."""
    table = lock_table(result.game_id)
    game, seat = table.game, table.seat_of(player)
    if seat is None or game.status != Status.FINISHED or lock_season(result.season_id).closed:
        return

    def edit(sheet: Sheet, game: Game) -> None:
        sheet.seats[seat.number].total = entry.total

    reason = own_reasons.EARLIER_ENTRY
    change = Change(game.id, operator(), game.revision, Action.CORRECTION, reason=reason)
    revise_locked(table, change, edit)
